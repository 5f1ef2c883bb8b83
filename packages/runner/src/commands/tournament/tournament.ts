import type { TournamentResult } from "@arena/game/internal/results";
import { compareText, countOf, quote, suggest } from "@arena/support/text";
import { badOption } from "../../execute/limits";
import { rulesOf } from "../../formats/formats";
import type { JobPlayer } from "../../processes/job";
import { playersByName } from "../../results/match";
import type { TournamentPlan } from "../../results/plan";
import { rankAndRate } from "../../results/standings";
import { withSiteLock } from "../../results/store/folder";
import type { ResultsStore } from "../../results/store/store";
import type { Selection } from "../../results/store/tables";
import { saveResults } from "../../results/stored";
import { type Run, withRun } from "../run/prepare";
import { withResultsFolder } from "../run/resume";
import { withSafeDefault } from "../run/safe-default";
import { checkTotal, checkTournamentOptions, type TournamentOptions } from "./options";
import { playStages } from "./stages";

/** How long a finished tournament waits for a report that is writing its site. */
const SITE_WAIT_MS = 30_000;

/** Holds what was discarded for a tournament that has yet to finish. */
const PENDING_FACT = "playing again";

/** The stored matches that the options ask to play again. */
function selectAgain(options: TournamentOptions, players: readonly JobPlayer[]): Selection {
  const known = players.map(({ name }) => name);
  const names = (options.again ?? []).map((typed) => {
    const name = known.find((candidate) => candidate.normalize() === typed.normalize());
    if (name !== undefined) return name;
    throw badOption(
      `cannot play the matches of ${quote(typed)} again: no bot here has that name. ${suggest(typed, known, "bots")}`,
    );
  });
  return { names, forfeits: options.againForfeits === true };
}

/**
 * Discards the selected matches all at once, so that playing them again is only resuming. What a stopped run has
 * discarded is not discarded twice: the same command goes on, and gives no bot a third try.
 */
function discardSelected(store: ResultsStore, selected: Selection, options: TournamentOptions): void {
  const pending = store.fact<Selection>(PENDING_FACT) ?? { names: [], forfeits: false };
  const names = selected.names.filter((name) => !pending.names.includes(name));
  const forfeits = selected.forfeits && !pending.forfeits;
  if (names.length === 0 && !forfeits) return;
  const count = store.discard({ names, forfeits });
  store.setFact(PENDING_FACT, {
    names: [...pending.names, ...names],
    forfeits: pending.forfeits || forfeits,
  });
  options.onNotice?.(
    count === 0
      ? "The folder has no such match to play again."
      : `Discarded ${countOf(count, "stored match", "stored matches")}, to play again.`,
  );
}

function checkEntrants({ groups }: Run, isGauntlet: boolean): void {
  if (isGauntlet && groups[0].length === 0) {
    throw badOption("the first entry of a gauntlet plays all the others, so it cannot be left out.");
  }
  const bots = groups.flat();
  if (bots.length >= 2) return;
  const found = bots.length === 0 ? "none" : `only ${bots[0].name}`;
  const other = bots[0]?.name === "random" ? "a bot of your own" : "random";
  throw badOption(`a tournament needs at least two bots, and found ${found}. Add another, such as ${other}.`);
}

/**
 * Plays a tournament. The same seed gives the same standings, whatever the order of the entries or the number of
 * jobs. With `out`, matches are stored as they finish, and a later call plays only those that the folder lacks.
 *
 * @throws An `InputError` for a bad option, a broken entry, or a folder that is in use, full, damaged or not ours.
 * @example
 * ```ts
 * import { boulders } from "@arena/bots";
 * import { runTournament } from "@arena/runner";
 *
 * const { standings } = await runTournament({ game: boulders, entries: ["random", "champion"], rounds: 10 });
 * console.log(standings[0]?.name);
 * ```
 */
export async function runTournament(given: TournamentOptions): Promise<TournamentResult> {
  const { entries, rounds, paired, format, stages, replays } = checkTournamentOptions(given);
  const { names, skipBroken, forfeitBroken, onMatch } = given;
  // Each entry is at least one bot, so a tournament that is far too large is refused before anything is built.
  if (!skipBroken && format !== "swiss") {
    checkTotal((rulesOf(format, { first: "", stages }).meetings?.(entries.length) ?? 0) * rounds);
  }

  const groups =
    format === "gauntlet"
      ? [{ entries: entries.slice(0, 1) }, { entries: entries.slice(1), allowFolders: true }]
      : [{ entries, allowFolders: true }];
  const options = await withSafeDefault(given, groups);
  return withRun(options, { groups, names, skipBroken, forfeitBroken }, (run) => {
    checkEntrants(run, format === "gauntlet");
    const players = playersByName(run.groups.flat());
    const rules = rulesOf(format, { first: run.groups[0][0].name, stages });
    checkTotal((rules.meetings?.(players.length) ?? 0) * rounds);
    const again = selectAgain(options, players);

    return withResultsFolder(options, run, "tournament seed", async (context, seed) => {
      const { store } = context;
      if (store) discardSelected(store, again, options);
      const plan: TournamentPlan = {
        seed,
        conditions: run.conditions,
        rounds,
        paired,
        players: playersByName(context.groups.flat()),
        stages: [],
      };
      const { progress, ...totals } = await playStages(context, plan, rules, { replays, onMatch });
      const { name, title, turnName, scoreless } = run.rules;
      const result: TournamentResult = {
        game: name,
        ...(title && { title, turnName }),
        ...(scoreless && { scoreless }),
        seed,
        format: typeof format === "function" ? "custom" : format,
        rounds,
        ...(paired && { paired }),
        settings: run.config.settings,
        time: run.config.time,
        matches: { total: progress.done, played: progress.done - progress.reused, reused: progress.reused },
        ...rankAndRate(rules, plan, totals, scoreless),
        skipped: run.broken,
        passedOver: [...run.passedOver].sort((x, y) => compareText(x.entry, y.entry)),
      };
      if (store) {
        await withSiteLock(store.folder, { waitMs: SITE_WAIT_MS, signal: options.signal }, async () => {
          const stored = await saveResults(store, { plan, result }, options.signal);
          await options.onStored?.(stored);
        });
        // From now on, asking for the same matches again is a new request.
        store.removeFact(PENDING_FACT);
      }
      return result;
    });
  });
}
