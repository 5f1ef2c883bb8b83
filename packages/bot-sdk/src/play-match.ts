import { bouldersRules } from "@arena/boulders-core";
import {
  type BotDefinition,
  type Game,
  InputError,
  type Pair,
  type RecordedAction,
  type Replay,
  resolveSettings,
  type Settings,
  type TimeControl,
} from "@arena/game";
import {
  assembleReplay,
  briefingFor,
  bySeat,
  type Host,
  makeConditions,
  playInProcess,
  readAction,
  untimedSeat,
  withLogEnd,
} from "@arena/game/internal";
import { describeThrown, quote } from "@arena/support/text";
import { toonsplatRules } from "@arena/toonsplat-core";
import { requireDeclared } from "./parameters";

/** The games that `playMatch` finds from a bot's `game`. Any other is passed to it. */
const BUILT_IN_RULES: readonly Game[] = [bouldersRules, toonsplatRules];

/**
 * An opponent that plays these actions in order, and then starts again. In Boulders they are moves: `[1, 2, 4]`.
 * Any action that is not a number is its text in the protocol: `["move 0 9 9 0", "pass"]`.
 */
export type Script = readonly RecordedAction[];

/** How {@link playMatch} plays. */
export interface PlayOptions {
  /** The same seed gives the same match, here and in `arena match`. The default is "0". */
  seed?: string | number;
  /** Settings that differ from the game's defaults, such as `{ games: 100, practice: true }`. */
  settings?: Settings;
  /** Values for each seat's parameters. */
  params?: Pair<Record<string, number>>;
  /** The clock that `timeLeftMs` reads, though nobody loses on time. The default is the game's. */
  time?: TimeControl;
  /** The rules, for a game that is not built in. */
  game?: Game;
}

export function findGame(bots: (BotDefinition | Script)[], given: Game | undefined): Game {
  const names = bots.flatMap((bot) => {
    if (Array.isArray(bot) && bot.length > 0) return [];
    if (typeof (bot as BotDefinition | undefined)?.createPlayer === "function")
      return (bot as BotDefinition).game;
    throw new InputError(
      `expected a bot's class (without "new") or a list of one or more actions, got ${quote(bot)}.`,
    );
  });
  const game = given ?? BUILT_IN_RULES.find(({ name }) => name === names[0]);
  if (!game) throw new InputError("cannot tell which game to play. Pass its rules as the option `game`.");
  const other = names.find((name) => name !== game.name);
  if (other) throw new InputError(`a bot for ${other} cannot play ${game.name}.`);
  return game;
}

function scripted(game: Game, script: Script): BotDefinition {
  const actions = script.map((recorded) => readAction(game, recorded));
  let turn = 0;
  return { game: game.name, createPlayer: () => ({ play: () => actions[turn++ % actions.length] }) };
}

export function crashMessage(thrown: unknown): string {
  const frame = /^\s+(at .*)$/m.exec(String(Object(thrown).stack))?.[1];
  return `it threw ${describeThrown(thrown)}${frame ? `, ${frame}` : ""}`;
}

/**
 * Plays two bots that are already loaded, or a bot and a script, here and now and with no time limit. It is made for
 * unit tests, and also runs in a browser. A bot that throws or moves illegally gets a `fault` in the result.
 *
 * @example
 * ```ts
 * import { BouldersBot, playMatch } from "@arena/bot-sdk";
 *
 * class Two extends BouldersBot {
 *   play = () => 2;
 * }
 * console.log(playMatch(Two, [1]).winner); // 0: it beats a script that always plays 1
 * ```
 */
export function playMatch(
  first: BotDefinition | Script,
  second: BotDefinition | Script,
  options: PlayOptions = {},
): Replay {
  const bots = [first, second];
  const game = findGame(bots, options.game);
  const conditions = makeConditions(resolveSettings(game, options.settings), String(options.seed ?? "0"));
  // The bots are told of the clock. The replay is not, since nobody was held to it.
  const told = { ...conditions, time: options.time ?? null };
  const seats = bySeat((seat) => untimedSeat(briefingFor(game, told, seat, options.params?.[seat])));
  const hosts = bySeat((seat): Host => {
    const bot = bots[seat];
    const definition = "createPlayer" in bot ? bot : scripted(game, bot);
    return {
      start: () => definition.createPlayer(seats[seat].context),
      explain: (thrown) => ({ kind: "crash", message: crashMessage(thrown) }),
    };
  });
  const record = playInProcess(game, conditions, hosts, [seats[0].clock, seats[1].clock]);
  const players = bySeat((seat) => {
    const name = Array.isArray(bots[seat]) ? "script" : String(Object(bots[seat]).name || "bot");
    const [params, output] = [options.params?.[seat], seats[seat].book.close()];
    // A bot that failed as it started may not have declared them all.
    if (params && record.faults[seat]?.turn !== -1) requireDeclared(name, params, output.parameters);
    return { name, params, ...output };
  });
  const faults = bySeat((seat) => withLogEnd(record.faults[seat], players[seat].log));
  return assembleReplay(game, conditions, { ...record, faults }, players);
}
