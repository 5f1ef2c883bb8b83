import { InputError } from "@arena/game";
import { formatCount } from "@arena/game/internal/text";
import { type Field, openField } from "../field";
import { playersByName } from "../schedule/fixture";
import { withVenue } from "../store/venue";
import { compareText } from "../system/paths";
import { checkOptions, checkTotal, rulesOf, type TournamentOptions } from "./options";
import type { Plan } from "./plan";
import type { TournamentResult } from "./result";
import { playStages } from "./stages";
import { saveResults } from "./stored";
import { summarise } from "./summary";

function checkField({ groups }: Field, isGauntlet: boolean): void {
  if (isGauntlet && groups[0].length === 0) {
    throw new InputError("the first entry of a gauntlet plays all the others, so it cannot be left out.");
  }
  const bots = groups.flat();
  if (bots.length >= 2) return;
  const found = bots.length === 0 ? "none" : `only ${bots[0].name}`;
  throw new InputError(
    `a tournament needs at least two bots, and found ${found}. Add another, such as random.`,
  );
}

/**
 * Plays a tournament. The same seed gives the same standings, whatever the order of the entries or the number of
 * jobs. With `out`, matches are stored as they finish, and a later call plays only those that the folder lacks.
 *
 * @throws An `InputError` for a bad option, a broken entry, or a folder that is in use, full or not ours.
 * @example
 * ```ts
 * import { boulders } from "@arena/bots";
 * import { runTournament } from "@arena/runner";
 *
 * const { standings } = await runTournament({ game: boulders, entries: ["random", "champion"], rounds: 10 });
 * console.log(standings[0]?.name);
 * ```
 */
export async function runTournament(options: TournamentOptions): Promise<TournamentResult> {
  const { entries, rounds, format, stages, replays } = checkOptions(options);
  const { skipBroken, onMatch } = options;
  // Each entry is at least one bot, so a tournament that is far too large is refused before anything is built.
  if (!skipBroken && format !== "swiss") {
    checkTotal((rulesOf(format, "", stages).meetings?.(entries.length) ?? 0) * rounds);
  }

  const isGauntlet = format === "gauntlet";
  const request = isGauntlet
    ? { groups: [entries.slice(0, 1), entries.slice(1)], folders: [false, true] }
    : { groups: [entries], folders: [true] };
  const field = await openField(options, { ...request, skipBroken });
  try {
    checkField(field, isGauntlet);
    const players = playersByName(field.groups.flat());
    const rules = rulesOf(format, field.groups[0][0].name, stages);
    checkTotal((rules.meetings?.(players.length) ?? 0) * rounds);

    return await withVenue(options, field, "tournament seed", async (venue, seed) => {
      const plan: Plan = { seed, conditions: field.conditions, rounds, players, stages: [] };
      const { progress, ...totals } = await playStages(venue, plan, rules, { replays, onMatch });
      const result: TournamentResult = {
        game: field.rules.name,
        seed,
        format: typeof format === "function" ? "custom" : format,
        rounds,
        settings: field.settings,
        time: field.time,
        matches: { total: progress.done, played: progress.done - progress.reused, reused: progress.reused },
        ...summarise(rules, rounds, totals),
        skipped: field.broken,
        passedOver: [...field.passedOver].sort((x, y) => compareText(x.entry, y.entry)),
      };
      const { store } = venue;
      if (store) {
        const stored = await saveResults(store, plan, result, options.signal);
        await options.onStored?.(stored);
      }
      if (store?.unrepeatable) {
        options.onNotice?.(
          `${formatCount(store.unrepeatable)} of the matches that were played again for their replays went ` +
            "differently, as after a timeout. Their stored results stand, without replays.",
        );
      }
      return result;
    });
  } finally {
    await field.close();
  }
}
