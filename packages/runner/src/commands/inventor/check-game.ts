import { InputError, type Settings } from "@arena/game";
import { capitalise } from "@arena/support/text";
import type { LoadedGame } from "../../games/load-game";
import {
  type CheckStep,
  describeTypeErrors,
  type Finding,
  findTypeErrorsIn,
  passes,
  SKIPPED,
} from "../author/check";
import { checkRunOptions, chooseSeed, type RunOptions } from "../run/options";
import { checkKits, checkLearning, checkServer } from "./check-parts";
import { checkClicks, checkPictures } from "./check-pictures";
import { checkContract, checkDeterminism, checkOtherSettings } from "./check-rules";
import { checkHouseBots, checkSeats, playTrials } from "./trial-matches";

const STEPS = [
  "load",
  "types",
  "play",
  "seats",
  "determinism",
  "contract",
  "settings",
  "pictures",
  "by hand",
  "kits",
  "playground",
  "server",
  "learning",
] as const;

type StepName = (typeof STEPS)[number];

/** What {@link checkGame} takes. */
export interface GameCheckOptions extends RunOptions {
  /** The path or package name of a game's module. */
  game: string;
  /** Says why the game has no playground, or gives nothing. That package depends on this one, so the caller asks it. */
  whyNoPlayground?(): Promise<string | undefined>;
}

/** What {@link checkGame} found. A step warns of what the game lacks, and fails for what is wrong. */
export interface GameReport {
  /** Whether no step failed. */
  ok: boolean;
  /** The seed that repeats this check. */
  seed: string;
  /** The steps, in order. */
  steps: (Omit<CheckStep, "name"> & { name: StepName })[];
}

function isGamesFault(error: unknown): error is InputError {
  return error instanceof InputError && error.code === "bad-game";
}

async function checkPlayground({ whyNoPlayground }: GameCheckOptions): Promise<Finding> {
  if (!whyNoPlayground) return SKIPPED;
  const why = await whyNoPlayground();
  if (why) return { status: "warn", message: `It has none: ${why}` };
  return { status: "pass", message: "Its bots can be written and played in a browser." };
}

/** Gives a finding for each step that can be taken. */
async function takeSteps(options: GameCheckOptions, seed: string) {
  const findings: Partial<Record<StepName, Finding>> = {};
  /** Makes a failed step of a fault in the rules, and tells whether the step went well. */
  const take = async (name: StepName, check: () => Finding | undefined | Promise<Finding | undefined>) => {
    findings[name] = await Promise.resolve()
      .then(check)
      .catch((error): Finding => {
        if (!isGamesFault(error)) throw error;
        return { status: "fail", message: capitalise(error.message) };
      });
    return findings[name]?.status !== "fail";
  };

  let game!: LoadedGame;
  let settings!: Settings;
  const loads = await take("load", async () => {
    ({
      game,
      config: { settings },
    } = await checkRunOptions(options));
    return { status: "pass", message: `It is the game ${game.rules.name}.` };
  });
  if (!loads) return findings;
  await take("types", async () =>
    describeTypeErrors(await findTypeErrorsIn(game.package.module, options.cwd ?? ".")),
  );

  // The matches come first, since in their processes a loop is traced to its line.
  let trials!: Awaited<ReturnType<typeof playTrials>>;
  const plays = await take("play", async () => {
    trials = await playTrials(game, options, seed);
    return checkHouseBots(game, trials);
  });
  if (plays && trials.length > 0) await take("seats", () => checkSeats(trials));
  if (
    plays &&
    (await take("determinism", () => (trials.length > 0 ? checkDeterminism(game, trials) : SKIPPED)))
  ) {
    const conforms = await take("contract", () => checkContract(game.rules, settings));
    const draws = await take("pictures", () => checkPictures(game.rules, trials));
    if (draws) await take("by hand", () => checkClicks(game.rules, trials));
    if (conforms && draws) await take("settings", () => checkOtherSettings(game, settings));
  }

  // The playground is made from the kits and the rules page, so it would only repeat their faults.
  if (await take("kits", () => checkKits(game.package))) {
    if (await take("server", () => checkServer(game)))
      await take("playground", () => checkPlayground(options));
  }
  await take("learning", () => checkLearning(game.rules, settings));
  return findings;
}

/**
 * Tells whether a game's rules, house bots and pictures are sound, and what it lacks for each part of Arena.
 *
 * @throws `InputError` for bad options. A game that does not load is a failed step.
 */
export async function checkGame(options: GameCheckOptions): Promise<GameReport> {
  const seed = chooseSeed({ seed: options.seed });
  const findings = await takeSteps(options, seed);
  const steps = STEPS.flatMap((name) => {
    const finding = name in findings ? findings[name] : SKIPPED;
    return finding ? [{ name, ...finding }] : [];
  });
  return { ok: passes(steps), seed, steps };
}
