import { InputError, Match, type Seat } from "@arena/game";
import type { Isolation } from "@arena/runner";
import { type LiveBot, withLiveBot, writeReplay } from "@arena/runner/internal";
import { version } from "../../package.json";
import type { Batch, OpposedEpisode } from "./batch";
import { loadLearnable, type WantedGame } from "./learnable-game";
import { MatchEpisode } from "./match-episode";
import type { Message } from "./messages";
import { OpponentBatch } from "./opponent-batch";
import { QuickEpisode, type QuickGame } from "./quick-episode";
import { observationArray, requireRoom } from "./rows";
import { SelfPlayBatch } from "./self-play-batch";

/** The first request. Python has checked the types. */
interface Opening extends WantedGame {
  version: string;
  /** The matches that this helper plays. */
  count: number;
  /** The rows of the whole environment, which may have several helpers. */
  rows: number;
  /** Null for self-play. */
  opponent: string | null;
  seat: Seat | "either";
  isolation: Isolation;
  time: string | null;
  timeoutMs: number;
}

/** Every later request. The data of a step, which has no `kind`, is every row's action, or nothing. */
type Request =
  { kind?: undefined; seeds?: [number, string][] } | { kind: "replay"; index: number; path: string };

/** The line to Python. */
export interface Connection {
  /** The next request. It never settles once `closed` has been aborted. */
  receive(): Promise<Message>;
  send(json: unknown, data?: Uint8Array): void;
  closed: AbortSignal;
}

/** Tells Python of an error that its user can mend. Any other is a bug, which ends the helper. */
function refuse(connection: Connection, error: unknown): void {
  if (!(error instanceof InputError)) throw error;
  connection.send({ error: error.message, code: error.code });
}

async function answerRequests(connection: Connection, batch: Batch): Promise<never> {
  for (;;) {
    const { json, data } = await connection.receive();
    const request = json as Request;
    if (!request.kind) {
      const choices =
        data.length > 0 ? new Int32Array(data.buffer, data.byteOffset, data.length / 4) : undefined;
      const forfeits = await batch.advance(new Map(request.seeds), choices);
      connection.send(forfeits.length > 0 ? { forfeits } : undefined, batch.rows.bytes);
      continue;
    }
    try {
      const replay = batch.replay(request.index);
      if (!replay)
        throw new InputError("no match has finished there yet, so there is no replay.", "bad-option");
      writeReplay(request.path, replay);
      connection.send({});
    } catch (error) {
      refuse(connection, error);
    }
  }
}

async function open(connection: Connection, opening: Opening): Promise<void> {
  if (opening.version !== version) {
    throw new InputError(
      `arena_env was written by Arena ${opening.version}, and the installation is now ${version}. Write it again.`,
      "bad-option",
    );
  }
  const { source: game, rules, settings, encoding, forBots } = await loadLearnable(opening);
  requireRoom(encoding, opening.rows);
  const signal = connection.closed;
  const newMatch = (seed: string): Match => new Match(rules, settings, seed);
  const episodesAgainst = (opponent: LiveBot): ((seed: string, learner: Seat) => OpposedEpisode) => {
    if (!encoding.startAgainstBot) return (seed) => new MatchEpisode(newMatch(seed), encoding);
    const sharedView = opponent.isHouseBot ? rules.createView(settings) : undefined;
    const quickGame = { rules, settings, encoding, sharedView } as QuickGame;
    return (seed, learner) => new QuickEpisode(quickGame, seed, learner);
  };
  const play = (opponent?: LiveBot): Promise<void> => {
    signal.throwIfAborted();
    const batch = opponent
      ? new OpponentBatch(episodesAgainst(opponent), encoding, opening.count, opponent, opening.seat)
      : new SelfPlayBatch(newMatch, encoding, opening.count, rules.maxTurns(settings));
    const { fields, action, mask } = encoding;
    connection.send({
      settings,
      fields,
      action,
      observationType: observationArray(encoding) === Int16Array ? "int16" : "float32",
      hasMasks: Boolean(mask),
      hasScores: !rules.scoreless,
      forBots,
    });
    // An opponent may be in the middle of a long turn, which must not hold up the end.
    const closed = new Promise<void>((resolve) => signal.addEventListener("abort", () => resolve()));
    return Promise.race([answerRequests(connection, batch), closed]);
  };
  const { opponent: bot, isolation, time, timeoutMs } = opening;
  if (bot === null) return play();
  return withLiveBot({ game, settings, bot, isolation, time: time ?? undefined, timeoutMs, signal }, play);
}

/** Serves one environment until the connection closes, and ends all its bots. */
export async function serve(connection: Connection, opening: Message): Promise<void> {
  try {
    await open(connection, opening.json as Opening);
  } catch (error) {
    if (!connection.closed.aborted) refuse(connection, error);
  }
}
