import { formatTimeControl, type Replay, type ReplayPlayer, type Seat } from "@arena/game";
import { allowedMs, deriveSeed, ownTurnOf, WAITED, warningsIn } from "@arena/game/internal";
import { countOf, formatCount, quote, quoteDifference } from "@arena/support/text";
import type { BotLocation, EntryContext, FoundBot } from "../../entries/find";
import { findOneBot, type MainFile, readBot } from "../../entries/read-entries";
import { mainFileOf } from "../../entries/take-snapshot";
import { withUnpacked } from "../../entries/zip/zipped-bot";
import { resolveConcurrency } from "../../execute/limits";
import { seated } from "../../formats/pair-schedule";
import { blameReading } from "../../languages/blame";
import { languageOf } from "../../languages/drivers";
import { playForReplay } from "../match";
import type { Entrant } from "../run/check-bots";
import { checkRunOptions, chooseSeed, type RunOptions } from "../run/options";
import { type Run, withRun } from "../run/prepare";
import { withSafeDefault } from "../run/safe-default";

/** What {@link checkBot} takes. Its default isolation is "process", where every turn is timed exactly. A zip is confined. */
export interface CheckOptions extends RunOptions {
  /** The bot, as `arena check` takes it. */
  bot: string;
}

/** One thing that was checked. */
export interface CheckStep {
  /** What it was. `types` is there only for TypeScript. */
  name: "build" | "types" | "handshake" | "play" | "clock" | "determinism";
  /** How it went. A step is skipped when an earlier one has failed. */
  status: "pass" | "warn" | "fail" | "skip";
  /** What was found, in plain words. */
  message: string;
}

/** What {@link checkBot} found. */
export interface CheckReport {
  /** Whether no step failed. */
  ok: boolean;
  /** The seed that repeats this check. */
  seed: string;
  /** The steps, in order. */
  steps: CheckStep[];
}

export type Finding = Omit<CheckStep, "name">;

interface TestMatch {
  replay: Replay;
  seat: Seat;
  me: ReplayPlayer;
}

export const SKIPPED: Finding = { status: "skip", message: "Not checked." };
const NOT_PLAYED = { handshake: SKIPPED, play: SKIPPED, clock: SKIPPED, determinism: SKIPPED };
const READS_ITS_CLOCK: Finding = {
  status: "pass",
  message:
    "It reads its clock, so how far it searches depends on the machine, and seeds will not reproduce its matches. To go through one again, save its replay.",
};
const SHOWN_TYPE_ERRORS = 10;
/** A machine that is half as fast should still not cost the bot a match. */
const SAFE_SHARE_OF_CLOCK = 0.5;

function describeMainFile(mainFile: MainFile | undefined): string {
  return mainFile ? `Its main file is ${mainFile.path}. ${mainFile.reason}\n` : "";
}

function describeBuild({ mainFile, verdict: { warnings } }: Entrant): Finding {
  const builds = `${describeMainFile(mainFile)}It builds and loads`;
  if (warnings) return { status: "warn", message: `${builds}, with warnings:\n${warnings}` };
  return { status: "pass", message: `${builds}.` };
}

export async function findTypeErrorsIn(main: string, cwd: string): Promise<string[] | null | undefined> {
  return languageOf(main)?.findTypeErrors?.(main, cwd);
}

async function checkTypes(location: BotLocation, { game, cwd }: EntryContext): Promise<Finding | undefined> {
  const errors = await withUnpacked(game.package, location, (unpacked) =>
    findTypeErrorsIn(mainFileOf(unpacked) ?? "", cwd),
  ).catch((error) => [blameReading(error).message]);
  return describeTypeErrors(errors);
}

export function describeTypeErrors(errors: string[] | null | undefined): Finding | undefined {
  if (errors === undefined) return undefined;
  if (!errors) return { status: "skip", message: "Not checked: the package typescript is not installed." };
  if (errors.length === 0) return { status: "pass", message: "It has no type errors." };
  const heading = `It has ${countOf(errors.length, "type error")}:`;
  return { status: "fail", message: [heading, ...errors.slice(0, SHOWN_TYPE_ERRORS)].join("\n") };
}

function describeForfeit({ replay, seat, me }: TestMatch, turnName: string): Finding {
  const when = me.fault && me.fault.turn >= 0 ? `on ${turnName} ${me.fault.turn}` : "before it was ready";
  const against = `${replay.players[1 - seat].name} (seat ${seat}, match seed ${replay.seed})`;
  return { status: "fail", message: `It forfeited ${when} against ${against}:\n${me.fault?.message}` };
}

function formatMs(ms: number): string {
  return ms >= 1000 ? `${(ms / 1000).toFixed(1)} s` : `${Number(ms.toPrecision(2))} ms`;
}

function readsClock({ me }: TestMatch): boolean {
  return me.clock?.wasRead === true;
}

function checkClock(trials: TestMatch[], { config: { time } }: Run): Finding {
  const clocks = trials.flatMap(({ me }) => me.clock ?? []);
  const most = (values: number[]): number => Math.max(0, ...values);
  const use = `It thought for up to ${formatMs(most(clocks.map((clock) => clock.usedMs)))} a match, and its slowest turn took ${formatMs(most(clocks.map((clock) => clock.slowestMs)))}.`;
  if (!time) return { status: "pass", message: `${use} There was no clock.` };
  const share = most(
    trials.flatMap(({ me: { clock, actions } }) => [
      (clock?.startupMs ?? 0) / allowedMs(time, -1),
      ...(clock?.samples ?? []).map(([turn, ms]) => ms / allowedMs(time, ownTurnOf(actions, turn))),
    ]),
  );
  const headroom = `At its tightest it had used ${Math.ceil(share * 100)}% of its clock (${formatTimeControl(time)}).`;
  if (share <= SAFE_SHARE_OF_CLOCK) return { status: "pass", message: `${use} ${headroom}` };
  if (trials.some(readsClock))
    return { status: "pass", message: `${use} ${headroom} It asks how much is left, so that is no risk.` };
  return { status: "warn", message: `${use} ${headroom} On a slower machine it could lose on time.` };
}

function checkDeterminism(first: TestMatch, again: TestMatch, turnName: string): Finding {
  const [before, after] = [first, again].map(({ me }) => [me.opening, ...me.actions]);
  const index = before.findIndex((action, at) => action !== after[at]);
  if (index < 0) return { status: "pass", message: "With the same seed, it played the same match again." };
  const when = index === 0 ? "before the first turn" : `on ${turnName} ${index - 1}`;
  return {
    status: "fail",
    message: `With the same seed it played differently ${when}: ${quoteDifference(before[index], after[index]).join(", then ")}.\nSo its matches cannot be played again. Use the seeded generator that it is given, and do not let the time decide a move. A bot that searches until a deadline passes if it asks Arena for its time left.`,
  };
}

async function checkPlay(run: Run, bot: Entrant, seed: string, jobs: number): Promise<typeof NOT_PLAYED> {
  const [, opponents] = run.groups;
  const turnName = run.rules.turnName ?? "turn";
  const play = async (index: number): Promise<TestMatch> => {
    const seat = (index % 2) as Seat;
    const opponent = opponents[Math.floor(index / 2)] ?? bot;
    const replay = await playForReplay(run, deriveSeed(seed, "check", index), seated(seat, bot, opponent));
    return { replay, seat, me: replay.players[seat] };
  };

  const trials: TestMatch[] = [];
  const waiting = Array.from({ length: 2 * Math.max(1, opponents.length) }, (_, index) => index);
  const firstForfeit = (): TestMatch | undefined => trials.find(({ me }) => me.fault);
  while (waiting.length > 0 && !firstForfeit())
    trials.push(...(await Promise.all(waiting.splice(0, jobs).map(play))));
  const last = firstForfeit() ?? trials[trials.length - 1];
  const { fault } = last.me;
  if (fault?.turn === -1) return { ...NOT_PLAYED, handshake: describeForfeit(last, turnName) };
  const handshake: Finding = {
    status: "pass",
    message: `It was ready in ${formatMs(last.me.clock?.startupMs ?? 0)}.`,
  };
  if (fault?.kind === "timeout") return { ...NOT_PLAYED, handshake, clock: describeForfeit(last, turnName) };
  if (fault) return { ...NOT_PLAYED, handshake, play: describeForfeit(last, turnName) };

  const actions = trials.flatMap(({ me }) => me.actions).filter((action) => action !== WAITED);
  const rivals = opponents.map(({ name }) => name).join(" and ") || "itself";
  const legal = `It played ${formatCount(actions.length)} legal ${turnName}s, in both seats, against ${rivals}.`;
  const [only, ...others] = new Set(actions);
  const idle = `it answered ${quote(only)} every time. If that is not the plan, check that it reads its view, and the name of its ${turnName} function.`;
  const doubts = warningsIn(trials.flatMap(({ me }) => me.log));
  if (doubts.length === 0 && typeof only === "string" && others.length === 0) doubts.push(idle);
  return {
    handshake,
    play: {
      status: doubts.length > 0 ? "warn" : "pass",
      message: [legal, ...doubts.map((doubt) => `But ${doubt}`)].join("\n"),
    },
    clock: checkClock(trials, run),
    // Counted work is the same on every machine.
    determinism:
      trials.some(readsClock) && !bot.build.bot.wasm
        ? READS_ITS_CLOCK
        : checkDeterminism(trials[0], await play(0), turnName),
  };
}

function toSteps(findings: Partial<Record<CheckStep["name"], Finding>>): CheckStep[] {
  return Object.entries(findings).flatMap(([name, finding]) =>
    finding ? [{ name, ...finding } as CheckStep] : [],
  );
}

/** The steps of a bot that cannot be found, built or loaded. */
export function failedBuild(message: string): CheckStep[] {
  return toSteps({ build: { status: "fail", message }, ...NOT_PLAYED });
}

/**
 * The steps of a bot that loads. The run's second group must be {@link opponentsFor}.
 *
 * @param jobs - How many of its matches to play at once.
 */
export async function checkEntrant(
  run: Run,
  bot: Entrant,
  seed: string,
  context: EntryContext,
  jobs: number,
): Promise<CheckStep[]> {
  return toSteps({
    build: describeBuild(bot),
    types: await checkTypes(bot.location, context),
    ...(await checkPlay(run, bot, seed, jobs)),
  });
}

/** A run keeps nothing of a broken bot but the reason, so this reads it again. */
async function mainFileChosen(context: EntryContext, bot: FoundBot): Promise<MainFile | undefined> {
  const chosen: MainFile[] = [];
  await readBot(context, bot, (mainFile) => chosen.push(mainFile));
  return chosen[0];
}

export function opponentsFor({ game }: EntryContext): string[] {
  return ["random", "champion"].filter((name) => game.houseBots.has(name));
}

export function passes(steps: readonly Finding[]): boolean {
  return steps.every(({ status }) => status !== "fail");
}

/**
 * Tells whether a bot builds, obeys the protocol and the rules, keeps time and is deterministic.
 *
 * @throws `InputError` for bad options, or if there is no such bot. A bot that does not build is a failed step.
 */
export async function checkBot(given: CheckOptions): Promise<CheckReport> {
  const options = await withSafeDefault(given, [{ entries: [given.bot] }]);
  const seed = chooseSeed(options);
  const checked = await checkRunOptions(options);
  // A bot that does not exist is an error, and not a failed step.
  const found = await findOneBot(checked, options.bot);
  const quiet = { ...options, isolation: options.isolation ?? "process", onNotice: undefined };
  const groups = [{ entries: [options.bot] }, { entries: opponentsFor(checked) }];
  return withRun(quiet, { groups, skipBroken: true }, async (run) => {
    const [broken] = run.broken;
    const steps = broken
      ? failedBuild(describeMainFile(await mainFileChosen(checked, found)) + broken.reason)
      : await checkEntrant(run, run.groups[0][0], seed, checked, resolveConcurrency(options.jobs));
    return { ok: passes(steps), seed, steps };
  });
}
