import { InputError, quote, suggest } from "@arena/support/text";
import type { BotDefinition } from "../bot";
import type { Game, SettingRule, Settings } from "../game";
import { resolveSettings } from "../settings";
import { CompiledShapes, compilerFor } from "./compiled-shapes";
import { describeMisfit } from "./copier";
import { type AnyDefinition, DefinedMatch, MOST_TURNS } from "./defined-match";
import type { AnyValue, DefinedGame, GameDefinition, HouseBotDefinition } from "./definition";
import { type ViewWithActions, wireOf } from "./wire";

const DEFAULT_TIME = { bankMs: 5000, incrementMs: 100 };

const REQUIRED = ["name", "rulesVersion", "view", "action", "start", "toMove", "see", "play"];
const OPTIONAL = [
  "title",
  "rules",
  "turnName",
  "settings",
  "defaultTime",
  "maxTurns",
  "checkSettings",
  "legalActions",
  "score",
  "winner",
  "draw",
];

const FUNCTIONS = [
  "start",
  "toMove",
  "see",
  "play",
  "checkSettings",
  "legalActions",
  "score",
  "winner",
  "draw",
];

const RANDOM_BOT: HouseBotDefinition<unknown, unknown> = {
  description: "Picks any legal action",
  play: (view, random) => random.pick(view.legalActions),
};

/** A game's file is run without a type check, so a slip that the compiler would catch is caught here. */
function checkMembers(definition: AnyDefinition): void {
  const fail = (problem: string): never => {
    throw new InputError(`defineGame ${problem}`, "bad-game");
  };
  const known = [...REQUIRED, ...OPTIONAL];
  const unknown = Object.keys(Object(definition)).find((key) => !known.includes(key));
  if (unknown) fail(`has no member ${quote(unknown)}. ${suggest(unknown, known, "members")}`);
  const lacking = REQUIRED.filter((key) => Object(definition)[key] === undefined);
  if (lacking.length > 0) fail(`needs ${lacking.join(", ")}.`);
  for (const key of FUNCTIONS) {
    const member = Object(definition)[key];
    if (member !== undefined && typeof member !== "function")
      fail(`needs a function as ${key}, but got ${quote(member)}.`);
  }
  for (const [name, rule] of Object.entries(definition.settings ?? {})) {
    if (!/^[a-z]\w*$/i.test(name))
      fail(`needs letters, digits and _ in the name of a setting, but got ${quote(name)}.`);
    if (rule?.default === undefined)
      fail(
        `needs a default for the setting ${name}, as in { description: "the board's width", default: 7 }.`,
      );
    if (typeof rule.default === "string" && !rule.choices)
      fail(`needs choices for the setting ${name}: the list of words that it may be.`);
  }
  if (!definition.score && !definition.winner) fail("needs score or winner, to tell who won.");
}

function botOf(
  game: string,
  bot: HouseBotDefinition<unknown, unknown>,
): BotDefinition & { description?: string } {
  if ("createPlayer" in Object(bot)) return bot as BotDefinition;
  const { description, play } = typeof bot === "function" ? { description: "", play: bot } : Object(bot);
  if (typeof play !== "function")
    throw new InputError(
      `a house bot of ${game} should be a function of the view, but is ${quote(bot)}.`,
      "bad-game",
    );
  return { game, description, createPlayer: ({ random }) => ({ play: (view) => play(view, random) }) };
}

function gameOf(definition: AnyDefinition): Game<Settings, DefinedMatch, ViewWithActions, unknown> {
  const { name, title, rulesVersion, turnName, settings: rules = {}, maxTurns = MOST_TURNS } = definition;
  const { score, winner, draw } = definition;
  const own = (settings: Settings) => settings as Parameters<AnyDefinition["start"]>[0];

  // Giving the defaults as values has them checked too.
  const defaults = resolveSettings(
    { name, settings: rules },
    Object.fromEntries(Object.entries(rules).map(([key, rule]) => [key, rule.default])),
  );
  const usual = new CompiledShapes(definition, defaults);
  const compiledFor = compilerFor(definition, usual);

  return {
    name,
    title,
    rulesPage: definition.rules,
    rulesVersion,
    turnName,
    settings: rules,
    defaultTime: definition.defaultTime ?? DEFAULT_TIME,
    scoreless: !score,
    openEnded: definition.maxTurns === undefined,
    ...wireOf(usual.shapes),

    shapes: (settings) => compiledFor(settings).shapes,
    checkSettings: (settings) => definition.checkSettings?.(own(settings)) ?? compiledFor(settings).problem,
    maxTurns: (settings) => (typeof maxTurns === "function" ? maxTurns(own(settings)) : maxTurns),
    createState: (settings, seed) => new DefinedMatch(definition, compiledFor(settings), settings, seed),
    toMove: (match) => match.toMove,
    fillView: (match, seat, view) => match.fillView(seat, view),
    checkAction: (action, settings) => describeMisfit(compiledFor(settings).copyAction, action),
    checkLegal: (match, seat, action) => match.checkLegal(seat, action),
    resolve: (match, first, second) => match.play(first, second),
    score: (match, seat) => (score ? score(match.state, seat) : 0),
    winner: winner && ((match) => winner(match.state) as 0 | 1 | null),
    drawPosition: draw && ((match, _settings, seat) => draw(match.state, seat)),
  };
}

/**
 * Makes a game from its rules and the shapes of its view and its action. The protocol's text, the checks, the copying
 * of views, the kits and the learning spaces all come from those shapes.
 *
 * @throws An `InputError` if a member is missing or a shape is one that kits cannot carry.
 *
 * @example
 * ```ts
 * import { defineGame, z } from "@arena/game/define";
 *
 * export default defineGame({
 *   name: "nim",
 *   rulesVersion: 1,
 *   view: z.object({ stones: z.int().min(0).max(21) }),
 *   action: z.int().min(1).max(3),
 *   start: () => ({ stones: 21, next: 0 }),
 *   toMove: (state) => (state.stones > 0 ? [state.next] : []),
 *   see: (state) => ({ stones: state.stones }),
 *   legalActions: (view) => [1, 2, 3].filter((take) => take <= view.stones),
 *   play(state, actions) {
 *     state.stones -= actions[state.next];
 *     state.next = 1 - state.next;
 *   },
 *   winner: (state) => 1 - state.next,
 * });
 * ```
 */
export function defineGame<
  State,
  View extends AnyValue,
  Action extends AnyValue,
  const Rules extends Record<string, SettingRule> = Record<never, never>,
>(definition: GameDefinition<Rules, State, View, Action>): DefinedGame<Rules, View, Action> {
  const untyped = definition as unknown as AnyDefinition;
  checkMembers(untyped);
  const game = { ...gameOf(untyped), bot: (bot = RANDOM_BOT) => botOf(definition.name, bot) };
  return game as unknown as DefinedGame<Rules, View, Action>;
}
