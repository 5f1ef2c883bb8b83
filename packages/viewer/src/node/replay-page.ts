import { gzipSync } from "node:zlib";
import type { Game, Replay } from "@arena/game";
import { bySeat } from "@arena/game/internal";
import { viewerPage } from "../built-files";
import { DRAWN_GAMES, type Recording } from "../data/pages";
import { recordTranscript } from "../transcript/record";
import { escapeJson, fillPage } from "./fill-page";

/** Data up to this size stays readable in the page's source. More is compressed. */
const MAX_PLAIN_BYTES = 400_000;

/** How {@link renderReplayPage} shows a replay. */
export interface ReplayPageOptions {
  /** The rules of a game that the viewer cannot draw. The page then shows the match's protocol transcript. */
  game?: Game;
}

export function toRecording(replay: Replay, game: Game | undefined): Recording {
  if (game && !DRAWN_GAMES.includes(replay.game))
    return { replay, transcript: recordTranscript(game, replay) };
  if (replay.game !== "boulders") return { replay };
  // Boulders has no board to draw on, so drawings would only take room.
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
  const json = JSON.stringify(toRecording(replay, options.game));
  const large = Buffer.byteLength(escapeJson(json)) > MAX_PLAIN_BYTES;
  const data = large ? JSON.stringify({ gzip: gzipSync(json).toString("base64") }) : json;
  return fillPage(viewerPage, `${replay.players[0].name} vs ${replay.players[1].name}`, data);
}
