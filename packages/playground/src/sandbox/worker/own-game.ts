// Runs a game that is not built in, so that whatever goes wrong in its code is laid at the game's door.
import { type BotDefinition, type Game, InputError } from "@arena/game";
import { describeThrown, quote } from "@arena/support/text";
import type { OwnGameCode } from "../../description";
import { runModule } from "./run-module";

declare global {
  /** The page puts this in front of the worker's script. */
  var ownGameCode: OwnGameCode | undefined;
}

/** A game's rules and its house bots. */
export interface GameCode {
  rules: Game;
  houseBot(name: string): BotDefinition;
}

/** The longest that one call to the game may take, as under the command. */
export const GAME_LIMIT_MS = 10_000;
const CHECKS_PER_READING = 1024;
const FILE_NAME = "own-game.js";
/** The methods of a defined game that call what its author wrote. */
const AUTHORED = [
  "checkSettings",
  "shapes",
  "maxTurns",
  "createState",
  "fillView",
  "checkLegal",
  "resolve",
  "score",
  "winner",
  "drawPosition",
] as const;

class TooSlow extends Error {}

function refuseMathRandom(): never {
  throw new Error("rules cannot use Math.random, or a match could not be played again");
}

function refuseImport(name: string): never {
  throw new Error(`a browser does not have ${quote(name)}`);
}

/** The innermost place in the author's files that an error passed through. */
function placeOf(thrown: unknown, { places }: OwnGameCode): string | undefined {
  const frames = String(Object(thrown).stack).split(`${FILE_NAME}:`).slice(1);
  return frames.map((frame) => places[Number.parseInt(frame, 10) - 1]).find(Boolean);
}

/**
 * Loads the game afresh. Its code then throws only an `InputError` of the code "bad-game", which has the place.
 *
 * @param onCall - Hears of each call to that code, just before it.
 */
export function loadOwnGame(code: OwnGameCode, onCall: () => void): GameCode {
  let deadlineMs = 0;
  let checks = 0;
  /** A match goes on without its pictures, and must not wait for each of them to take too long. */
  const timeouts = new Map<string | undefined, InputError>();
  const check = (): void => {
    if (++checks % CHECKS_PER_READING === 0 && performance.now() > deadlineMs) throw new TooSlow();
  };
  /** @param method - Of the rules. Only they may not use `Math.random`. */
  const call = <T>(who: string, work: () => T, method?: string): T => {
    if (timeouts.has(method)) throw timeouts.get(method);
    const { random } = Math;
    onCall();
    deadlineMs = performance.now() + GAME_LIMIT_MS;
    if (method) Math.random = refuseMathRandom;
    try {
      return work();
    } catch (thrown) {
      const place = placeOf(thrown, code);
      // The engine words its own complaints, and knows whether a bot has made its view unwritable.
      if (!place && (thrown instanceof InputError || (thrown instanceof TypeError && method === "fillView")))
        throw thrown;
      const what =
        thrown instanceof TooSlow
          ? `took more than ${GAME_LIMIT_MS / 1000} s`
          : `threw ${describeThrown(thrown)}`;
      const fault = new InputError(`${who} ${what}${place ? ` (at ${place})` : ""}.`, "bad-game");
      if (thrown instanceof TooSlow) timeouts.set(method, fault);
      throw fault;
    } finally {
      Math.random = random;
    }
  };

  const theRules = `the rules of ${code.name}`;
  const exported = call(theRules, () =>
    runModule(code.module, { fileName: FILE_NAME, require: refuseImport, check }),
  );
  const game = (exported.default ?? exported) as Game & { bot(given: unknown): BotDefinition };
  const guarded = AUTHORED.filter((key) => game[key]).map((key) => [
    key,
    (...values: unknown[]) =>
      call(theRules, () => Reflect.apply(game[key] as () => unknown, game, values), key),
  ]);
  return {
    rules: { ...game, ...Object.fromEntries(guarded) },
    houseBot: (name) => ({
      game: game.name,
      createPlayer(context) {
        const who = `the house bot ${name}`;
        const player = call(who, () => game.bot(Object(exported.houseBots)[name]).createPlayer(context));
        return {
          ready: (view) => call(who, () => player.ready?.(view)),
          play: (view) => call(who, () => player.play(view)),
        };
      },
    }),
  };
}
