import { basename, parse, resolve } from "node:path";
import { isFile, isInside } from "@arena/support/files";
import { compareText } from "@arena/support/text";
import pLimit from "p-limit";
import { findBots } from "../../entries/find";
import type { PassedOver } from "../../entries/left-out";
import { mainFileOf } from "../../entries/take-snapshot";
import { resolveConcurrency } from "../../execute/limits";
import { checkRunOptions, chooseSeed, notify, type RunOptions } from "../run/options";
import { withRun } from "../run/prepare";
import { withSafeDefault } from "../run/safe-default";
import { type CheckStep, checkEntrant, failedBuild, opponentsFor, passes } from "./check";

/** What {@link checkEntries} takes. Its default isolation is a tournament's, with "process" in place of "context". */
export interface CheckEntriesOptions extends RunOptions {
  /** Bots, folders of bots and patterns, as a tournament takes them. */
  entries: readonly string[];
  /** Hears how many of the bots that build have been checked. */
  onProgress?(done: number, total: number): void;
}

/** What was found of one entrant's bot. */
export interface EntrantCheck {
  /** Its name in a tournament. */
  name: string;
  /** Its file or folder. */
  entry: string;
  /** Whether no step failed. */
  ok: boolean;
  /** The steps, in order. */
  steps: CheckStep[];
}

/** What {@link checkEntries} found. */
export interface EntriesReport {
  /** Whether every entrant is ok. */
  ok: boolean;
  /** The seed that repeats these checks, together or one by one. */
  seed: string;
  /** The entrants, by name. One whose folder or zip yields no bot has failed its build. */
  entrants: EntrantCheck[];
  /** What else the folders hold. */
  passedOver: PassedOver[];
}

/** A bot may pass every step, and yet not be the file that its author meant. */
function warnOfRivals([build]: CheckStep[], rivals: readonly PassedOver[]): void {
  if (rivals.length === 0) return;
  build.status = "warn";
  build.message = [
    ...rivals.map(({ entry, reason }) => `${entry} does not play: ${reason}.`),
    build.message,
  ].join("\n");
}

/** Checks every bot of a tournament, as {@link checkBot} does one. A broken entry stops nothing. */
export async function checkEntries(given: CheckEntriesOptions): Promise<EntriesReport> {
  const options = await withSafeDefault(given, [{ entries: given.entries, allowFolders: true }]);
  const seed = chooseSeed(options);
  const context = await checkRunOptions(options);
  const groups = [{ entries: options.entries, allowFolders: true }, { entries: opponentsFor(context) }];
  const runOptions = { ...options, isolation: options.isolation ?? "process", onNotice: undefined };
  if (!context.sandboxed) notify(options, "not-sandboxed", "These bots run with your user's rights.");
  return withRun(runOptions, { groups, skipBroken: true }, async (run) => {
    const [bots] = run.groups;
    const jobs = resolveConcurrency(options.jobs);
    const limit = pLimit(jobs);
    const liesIn = (entry: string, bot: { entry: string }): boolean =>
      isInside(resolve(context.cwd, entry), resolve(context.cwd, bot.entry));
    let done = 0;
    const checks = bots.map((bot) =>
      limit(async () => {
        const steps = await checkEntrant(
          run,
          bot,
          seed,
          context,
          Math.max(1, Math.floor(jobs / bots.length)),
        );
        const rivals = run.passedOver.filter(({ entry, mayBeEntry }) => mayBeEntry && liesIn(entry, bot));
        warnOfRivals(steps, rivals);
        options.onProgress?.(++done, bots.length);
        return { name: bot.name, entry: bot.entry, ok: passes(steps), steps };
      }),
    );
    const checked = await Promise.all(checks).finally(limit.clearQueue);

    const isPartOfBot = (entry: string): boolean =>
      [...bots, ...run.broken].some((bot) => liesIn(entry, bot));
    const unplayable = run.passedOver.filter(({ entry, mayBeEntry }) => mayBeEntry && !isPartOfBot(entry));
    const failed = [...run.broken, ...unplayable].map(({ entry, reason }) => ({
      name:
        isFile(resolve(context.cwd, entry)) && !checked.some(({ name }) => name === parse(entry).name)
          ? parse(entry).name
          : basename(entry),
      entry,
      ok: false,
      steps: failedBuild(reason),
    }));
    const entrants = [...checked, ...failed].sort((a, b) =>
      compareText(a.name.toLowerCase(), b.name.toLowerCase()),
    );
    const passedOver = run.passedOver.filter((one) => !unplayable.includes(one));
    return { ok: entrants.every(({ ok }) => ok), seed, entrants, passedOver };
  });
}

/** Whether an entry is a pattern or a folder of bots, for {@link checkEntries}, and not one bot, for {@link checkBot}. */
export async function isManyEntries(
  options: Pick<RunOptions, "game" | "cwd">,
  entry: string,
): Promise<boolean> {
  const context = await checkRunOptions({ game: options.game, cwd: options.cwd });
  const many = await findBots(context, [{ entries: [entry], allowFolders: true }]);
  if (!many.hasFolderOfBots || many.bots.length === 0) return false;
  const one = await findBots(context, [{ entries: [entry] }]);
  if (one.bots.length === 0) return true;
  // A project may have scripts in its subfolders, or beside a main file that is named after it.
  const main = mainFileOf(one.bots[0].location) ?? "";
  if (parse(main).name === basename(resolve(context.cwd, entry))) return false;
  const otherFiles = many.bots.filter(({ location }) => location.kind === "file" && location.path !== main);
  return one.passedOver.length + otherFiles.length > 0;
}
