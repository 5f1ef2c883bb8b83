import {
  checkConformance,
  type Game,
  InputError,
  type Replay,
  resolveSettings,
  type SettingRule,
  type Settings,
  stepReplay,
  verifyReplay,
} from "@arena/game";
import { SEATS, seatsToMove } from "@arena/game/internal";
import { stoppingLoops, TOO_SLOW, withinLimit } from "../../games/guard";
import type { LoadedGame } from "../../games/load-game";
import { type Finding, SKIPPED } from "../author/check";

const REPEATED_MATCHES = 3;
/** For one other value of a setting. */
const QUICK_MS = 2000;
/** A range that reaches further beyond its default could fill the memory before the time is up. */
const MOST_TIMES_DEFAULT = 100;

function refuseClock(): never {
  throw new Error("rules cannot read the time, or a match could not be played again. Count turns instead");
}

/** Globals that throw when asked for the time. A date that is given its value still works. */
const NO_CLOCKS = {
  performance: { now: refuseClock },
  Date: new Proxy(Date, {
    apply: refuseClock,
    construct: (target, values) => (values.length > 0 ? Reflect.construct(target, values) : refuseClock()),
    get: (target, key) => (key === "now" ? refuseClock : Reflect.get(target, key)),
  }),
};

/** All that the rules show as they play a replay's actions again, or nothing if that is not the replay's match. */
function transcribe(rules: Game, replay: Replay): string | undefined {
  const settings = replay.settings;
  const views = [rules.createView(settings), rules.createView(settings)];
  const lines: string[] = [];
  try {
    const last = stepReplay(rules, replay, (state) => {
      lines.push(SEATS.map((seat) => rules.score(state, seat)).join());
      for (const seat of seatsToMove(rules, state)) {
        rules.fillView(state, seat, views[seat]);
        lines.push(rules.formatView(views[seat]));
      }
    });
    lines.push(String(rules.winner?.(last)));
    return verifyReplay(rules, replay).length === 0 ? lines.join("\n") : undefined;
  } catch (error) {
    if (error instanceof InputError && error.code !== "bad-game") return undefined;
    throw error;
  }
}

/** Plays matches again, both in a copy of the game that has played others, and in one that is new and has no clock. */
export function checkDeterminism({ rules, reload }: LoadedGame, trials: Replay[]): Finding {
  if (!reload) return SKIPPED;
  for (const replay of trials.slice(0, REPEATED_MATCHES)) {
    const [fresh, used] = [reload(NO_CLOCKS), rules].map((copy) =>
      stoppingLoops(() => transcribe(copy, replay)),
    );
    if (fresh === undefined || fresh !== used) {
      return {
        status: "fail",
        message:
          "The same seed and actions gave two different matches, so a replay would not verify.\n" +
          "Look for a variable, list or object outside the state that the rules change: start must make all of it anew.",
      };
    }
  }
  return { status: "pass", message: "The same seed and actions gave the same match again." };
}

export function checkContract(rules: Game, settings: Settings): Finding {
  if (!rules.shapes) {
    const message = "Not checked: only you know its legal actions. Call checkConformance in a test.";
    return { status: "skip", message };
  }
  // Pictures have a step of their own.
  const problems = stoppingLoops(() => checkConformance({ ...rules, drawPosition: undefined }, { settings }));
  if (problems.length > 0) return { status: "fail", message: `In random matches:\n${problems.join("\n")}` };
  return {
    status: "pass",
    message: "In random matches, views and actions fit their shapes, and replays verify.",
  };
}

/** Each choice, or the ends of a range. */
function valuesToTry({ default: usual, choices, min = 0, max = Infinity }: SettingRule): Settings[string][] {
  if (choices) return [...choices];
  if (typeof usual === "boolean") return [false, true];
  return max <= MOST_TIMES_DEFAULT * Math.max(1, Math.abs(Number(usual))) ? [min, max] : [min];
}

/** The game's reason for refusing these settings, if it has one. */
function whyRefused(rules: Game, settings: Settings): string | undefined {
  try {
    resolveSettings(rules, settings);
    return undefined;
  } catch (error) {
    if (error instanceof InputError && error.code !== "bad-game") return error.message;
    throw error;
  }
}

/** Plays random matches with one setting changed at a time. */
export function checkOtherSettings({ rules }: LoadedGame, usual: Settings): Finding {
  if (!rules.shapes) return SKIPPED;
  const [played, notes]: string[][] = [[], []];
  let status: Finding["status"] = "pass";
  for (const [name, rule] of Object.entries(rules.settings)) {
    for (const value of new Set(valuesToTry(rule).filter((other) => other !== usual[name]))) {
      const [label, settings] = [`${name}=${value}`, { ...usual, [name]: value }];
      const problems = withinLimit(() => {
        const refusal = whyRefused(rules, settings);
        return refusal ?? checkConformance(rules, { settings, matches: 1 });
      }, QUICK_MS);
      if (problems === TOO_SLOW) {
        status = "warn";
        notes.push(`With ${label} it is slow, or it loops. To find out, add --set ${label}.`);
      } else if (typeof problems === "string") notes.push(`It refuses ${label}: ${problems}`);
      else if (problems.length === 0) played.push(label);
      else {
        const advice = "Mend the rules, or narrow what the setting allows.";
        return { status: "fail", message: [`With ${label}:`, ...problems, advice].join("\n") };
      }
    }
  }
  if (played.length > 0) notes.unshift(`It also plays with ${played.join(", ")}.`);
  return { status, message: notes.join("\n") || "It has no others to try." };
}
