import { gzipSync } from "node:zlib";
import { type Game, type Replay, verifyReplay } from "@arena/game";
import { bySeat } from "@arena/game/internal";
import { shownGame } from "@arena/games/shown";
import type { Recording } from "@arena/ui/player";
import { recordTranscript } from "@arena/ui/transcript";
import { escapeJson, fillPage, viewerPage } from "../built-pages";

/** Data up to this size stays readable in the page's source. More is compressed. */
const MAX_PLAIN_BYTES = 400_000;

/** How {@link renderReplayPage} shows a replay. */
export interface ReplayPageOptions {
  /** The rules of a game that is not built in. The page then has its pictures and its protocol transcript. */
  game?: Game;
  /** False gives nothing away: no result, and nothing of the turns after the one on show. The default is true. */
  spoilers?: boolean;
}

export function toRecording(replay: Replay, game: Game | undefined): Recording {
  const { rules, renderer } = shownGame(replay.game);
  if (game && !rules) {
    const problems = verifyReplay(game, replay);
    return problems.length > 0
      ? { replay, problems }
      : { replay, transcript: recordTranscript(game, replay) };
  }
  if (!renderer || renderer.showsDrawings) return { replay };
  // Drawings that are never shown would only take room.
  return { replay: { ...replay, players: bySeat((seat) => ({ ...replay.players[seat], drawings: [] })) } };
}

/**
 * The HTML of one self-contained page that shows a replay. It makes no network request.
 *
 * @example
 * ```ts
 * import { readFileSync, writeFileSync } from "node:fs";
 * import { parseReplay } from "@arena/game";
 * import { renderReplayPage } from "@arena/viewer/node";
 *
 * writeFileSync("final.html", renderReplayPage(parseReplay(readFileSync("final.json"))));
 * ```
 */
export function renderReplayPage(replay: Replay, options: ReplayPageOptions = {}): string {
  const { game, spoilers } = options;
  const json = JSON.stringify({ ...toRecording(replay, game), spoilers });
  const large = Buffer.byteLength(escapeJson(json)) > MAX_PLAIN_BYTES;
  const data = large ? JSON.stringify({ gzip: gzipSync(json).toString("base64"), spoilers }) : json;
  return fillPage(viewerPage, `${replay.players[0].name} vs ${replay.players[1].name}`, data);
}
