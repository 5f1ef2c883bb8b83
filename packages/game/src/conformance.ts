import { describeThrown, InputError, quote } from "@arena/support/text";
import type { Game, Settings } from "./game";
import { Match } from "./play/match";
import { bySeat, SEATS } from "./play/rules";
import { splitFields } from "./protocol/lines";
import { Random } from "./random";
import { parseReplay } from "./replay/parse";
import { readPicture } from "./replay/read-picture";
import { formatReplay, type Replay } from "./replay/replay";
import { stepReplay, verifyReplay } from "./replay/verify";
import { blameFillView, describeParsed } from "./view-differences";

/** How {@link checkConformance} plays a game. */
export interface ConformanceOptions<S extends Settings, View, Action> {
  /** Chooses a legal action, using no randomness but `random`. The more varied, the more is checked. A game from `defineGame` needs none. */
  randomAction?(view: View, random: Random): Action;
  /** Settings that differ from the defaults. */
  settings?: Partial<S>;
  /** How many matches to play. The default is 3. */
  matches?: number;
}

const nonActions = (): unknown[] => [undefined, null, Number.NaN, () => 0, Promise.resolve()];

const SPOILED = "a bot that changes its view changes the match.";

function pickLegalAction<Action>(view: unknown, random: Random): Action {
  const { legalActions } = Object(view);
  insist(Array.isArray(legalActions), "checkConformance needs the option randomAction for this game.");
  return random.pick(legalActions);
}

function insist(condition: boolean, problem: string): void {
  if (!condition) throw new InputError(problem);
}

/** Does to a view what a careless bot might. */
function spoil(value: unknown): void {
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    if (typeof inner === "number") Reflect.set(value, key, inner + 1);
    else spoil(inner);
  }
  if (Array.isArray(value)) value.reverse().pop();
}

/**
 * Plays a random match, checking the protocol text on the way.
 *
 * @param unspoiled - The views of the same match, as JSON. With them, each view is spoiled once it has been used.
 */
function playRandomly<S extends Settings, View, Action>(
  game: Game<S, unknown, View, Action>,
  options: ConformanceOptions<S, View, Action>,
  seed: number,
  unspoiled?: readonly string[],
): { replay: Replay; seen: string[] } {
  const match = new Match(game, options.settings, seed);
  const random = new Random(seed);
  const parsedViews = bySeat(() => game.createView(match.settings));
  const seen: string[] = [];
  const previous: Action[] = [];
  while (!match.result) {
    const { toMove } = match;
    const actions = SEATS.map((seat) => {
      if (!toMove.includes(seat)) return undefined;
      const view = match.view(seat);
      const viewJson = JSON.stringify(view);
      const refill = (): unknown => match.view(seat);
      const expected = unspoiled?.[seen.length];
      if (unspoiled && viewJson !== expected)
        throw new InputError(blameFillView(view, JSON.parse(expected ?? viewJson), refill) ?? SPOILED);
      const viewText = game.formatView(view);
      insist(!viewText.includes("\n"), "formatView gave more than one line.");
      game.parseView(splitFields(viewText), parsedViews[seat], previous[seat]);
      if (game.formatView(parsedViews[seat]) !== viewText || JSON.stringify(parsedViews[seat]) !== viewJson) {
        const problem = `parseView does not restore the view ${quote(viewText)}: ${describeParsed(view, parsedViews[seat])}.`;
        throw new InputError(blameFillView(view, parsedViews[seat], refill) ?? problem);
      }
      seen.push(viewJson);

      const action = (options.randomAction ?? pickLegalAction<Action>)(view, random);
      const actionText = game.formatAction(action);
      insist(
        /^.*\S.*$/.test(actionText),
        `formatAction gave ${quote(actionText)}, which is not one line of text.`,
      );
      const parsed = game.parseAction(splitFields(actionText.toLowerCase()));
      insist(
        JSON.stringify(parsed) === JSON.stringify(action),
        `parseAction does not restore ${quote(actionText)}.`,
      );
      if (unspoiled) spoil(view);
      previous[seat] = parsed as Action;
      return previous[seat];
    });
    match.play(actions[0], actions[1]);
  }
  insist(match.scores.every(Number.isFinite), `the scores are ${match.scores.join(" and ")}.`);
  const allowsNull = game.shapes?.(match.settings).action.kind === "nullable";
  for (const value of nonActions().filter((junk) => junk !== null || !allowsNull)) {
    insist(
      typeof game.checkAction(value, match.settings) === "string",
      `checkAction accepts ${quote(value)}.`,
    );
  }
  return { replay: match.toReplay(), seen };
}

/**
 * Plays random matches of a game to check that it keeps the {@link Game} contract: a seed reproduces a match,
 * views and actions survive the protocol, a spoiled view harms nothing, junk is refused, replays verify and
 * pictures are well formed.
 *
 * @returns One sentence for each breach found: none, if the game conforms.
 */
export function checkConformance<S extends Settings, View, Action>(
  game: Game<S, unknown, View, Action>,
  options: ConformanceOptions<S, View, Action> = {},
): string[] {
  const problems = new Set<string>();
  if (!/^[a-z][a-z\d_-]*$/.test(game.name))
    problems.add(`the name ${quote(game.name)} is not one lower-case word.`);
  for (let seed = 0; seed < (options.matches ?? 3); seed++) {
    try {
      const [first, again] = [1, 2].map(() => playRandomly(game, options, seed));
      insist(
        JSON.stringify(again) === JSON.stringify(first),
        "the same seed and actions gave two different matches.",
      );
      const spoiled = playRandomly(game, options, seed, first.seen);
      insist(JSON.stringify(spoiled) === JSON.stringify(first), SPOILED);
      for (const problem of verifyReplay(game, parseReplay(formatReplay(first.replay))))
        problems.add(problem);
      if (game.drawPosition)
        stepReplay(game, first.replay, (state) =>
          readPicture(game.drawPosition?.(state, first.replay.settings as S)),
        );
    } catch (error) {
      problems.add(error instanceof InputError ? error.message : `the game threw ${describeThrown(error)}`);
    }
  }
  return [...problems];
}
