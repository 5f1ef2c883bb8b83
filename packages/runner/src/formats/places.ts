// Bots are put in order here, and the same steps that order them say why.
import { deriveSeed } from "@arena/game/internal";
import type { Reason } from "@arena/game/internal/results";
import { compareText, formatCount, formatPlace } from "@arena/support/text";
import type { FormatRules, Places, TournamentSoFar } from "./scheduler";

/** One way to tell bots apart. `level` holds the bots that no earlier measure has told from this one. */
export interface Measure {
  /** More is better. */
  score(name: string, level: ReadonlySet<string>): number;
  /** That score in plain words, which name no bot. A tie-break's words follow "ahead". */
  describe(name: string, level: ReadonlySet<string>): string;
  /** What it means to have the same score as another bot, if "Level with" would not say it. */
  sameAs?: string;
}

function splitBy(names: readonly string[], { score }: Measure): Places {
  const level = new Set(names);
  const groups = new Map<number, string[]>();
  for (const name of names) {
    const value = score(name, level);
    groups.set(value, [...(groups.get(value) ?? []), name]);
  }
  return [...groups].sort(([x], [y]) => y - x).map(([, group]) => group);
}

/**
 * Splits bots by the first measure, then those still level by the next, and so on.
 *
 * @param onSplit - Hears of each measure that told some bots apart.
 */
function rankBy(
  names: readonly string[],
  [measure, ...rest]: readonly Measure[],
  onSplit?: (measure: Measure, level: ReadonlySet<string>) => void,
): Places {
  if (!measure || names.length < 2) return [[...names]];
  const groups = splitBy(names, measure);
  if (groups.length > 1) onSplit?.(measure, new Set(names));
  return groups.flatMap((group) => rankBy(group, rest, onSplit));
}

/** The place of one of the bots, such as "2nd" or "joint 3rd". */
export function describePlace(places: Places, name: string): string {
  const index = places.findIndex((level) => level.includes(name));
  return formatPlace(places.slice(0, index).flat().length + 1, places[index].length > 1);
}

/**
 * For each of several level bots, a sentence on what gave it its place among them.
 *
 * @param areShownTogether - If not, the show reveals the lower of two first, so its reason must not name the other.
 */
function explainTie(
  level: readonly string[],
  [figure, ...tieBreaks]: readonly Measure[],
  areShownTogether: boolean,
): (name: string) => string {
  const decisive = new Map(level.map((name) => [name, [] as string[]]));
  const places = rankBy(level, tieBreaks, ({ describe }, among) => {
    for (const name of among) decisive.get(name)?.push(describe(name, among));
  });
  const isPair = level.length === 2;
  return (name) => {
    const isAhead = places[0].includes(name);
    const rival =
      isAhead || areShownTogether ? level.find((other) => other !== name) : "the bot one place up";
    const opening = `${figure.sameAs ?? "Level with"} ${isPair ? rival : `${formatCount(level.length - 1)} other bots`}, and`;
    if (places.length === 1) return `${opening} no tie-break separates them.`;
    const outcome = isPair
      ? `${isAhead ? "ahead of" : "behind"} it`
      : `${describePlace(places, name)} of them`;
    return `${opening} ${outcome} ${decisive.get(name)?.join(", then ")}.`;
  };
}

/**
 * The order of a format and its reasons, from the figure that it follows and then its tie-breaks.
 *
 * @param areShownTogether - Whether the show reveals level bots at once. It always does so with the first two.
 */
export function placedBy(
  measuresOf: (finished: TournamentSoFar) => Measure[],
  areShownTogether = false,
): Pick<FormatRules, "rank" | "reasons"> {
  return {
    rank: (finished) => rankBy(finished.names, measuresOf(finished)),
    reasons(finished) {
      const measures = measuresOf(finished);
      const [figure] = measures;
      const all = new Set(finished.names);
      const reasons = new Map<string, Reason>();
      for (const [index, level] of splitBy(finished.names, figure).entries()) {
        const explain =
          level.length > 1 ? explainTie(level, measures, areShownTogether || index === 0) : undefined;
        for (const name of level)
          reasons.set(name, { figure: figure.describe(name, all), tieBreak: explain?.(name) ?? null });
      }
      return (name) => reasons.get(name) as Reason;
    },
  };
}

/** A strict order, where one is needed to go on. Level bots draw lots, so that a name like "aaa" gains nothing. */
export function drawLots(places: Places, seed: string): string[] {
  return places.flatMap((level) =>
    level
      .map((name) => ({ name, lot: deriveSeed(seed, "lot", name) }))
      .sort((x, y) => compareText(x.lot, y.lot))
      .map(({ name }) => name),
  );
}
