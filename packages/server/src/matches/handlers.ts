import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import type { Pair, Seat } from "@arena/game";
import { bySeat, SEATS } from "@arena/game/internal";
import pLimit from "p-limit";
import { busy, found, Refusal } from "../core/refusal";
import { EVERY_MATCH, type Sight } from "../core/sight";
import { readPage, takesGzip } from "../http/answers";
import type { Handlers, HttpContext, Reply } from "../http/handler";
import type { Thread } from "../threads/thread";
import type * as jobs from "./jobs";
import type { MatchTables, StoredMatch } from "./queries";
import type { MATCHES } from "./routes";
import type { Transcripts } from "./transcripts";

const MAX_WAITING_REPLAYS = 1000;

function findMatch({ matches }: MatchTables, sight: Sight, id: number): StoredMatch {
  const unlisted = matches.getUnlisted(id);
  const kind = unlisted?.kind === "practice" ? "practice" : "milestone";
  if (unlisted?.players.some(({ account }) => sight.seesMilestoneMatch(kind, account))) return unlisted;
  const match = matches.get(id, EVERY_MATCH);
  const isShown = match?.kind === "finals" && sight.seesFinalsMatch(id);
  return found(isShown ? match : matches.get(id, sight.matches), "match");
}

export function viewMatch(sight: Sight, match: StoredMatch): Reply<typeof MATCHES.match> {
  const players = SEATS.map((seat) => {
    const [player, fault] = [match.players[seat], match.faults[seat]];
    const shown = fault && { ...fault, message: sight.owns(player.account) ? fault.message : undefined };
    return { ...player, score: match.scores[seat], fault: shown };
  });
  return { ...match, players, hasReplay: match.replay !== null };
}

/** Which seats' logs somebody may see in a match's replay, and the players' names now. */
export function viewSeats(
  sight: Sight,
  players: StoredMatch["players"],
): [owned: Seat[], names: Pair<string>] {
  return [SEATS.filter((seat) => sight.owns(players[seat].account)), bySeat((seat) => players[seat].name)];
}

function noReplay(): Refusal {
  return new Refusal("not-found", "This match's replay is no longer kept. Its result still counts.");
}

async function sendZippedJson(http: HttpContext, zipped: Uint8Array): Promise<Response> {
  const staysZipped = takesGzip(http);
  const headers = { "Content-Type": "application/json", ...(staysZipped && { "Content-Encoding": "gzip" }) };
  return new Response((staysZipped ? zipped : await promisify(gunzip)(zipped)) as BodyInit, { headers });
}

export function matchHandlers(
  store: MatchTables,
  fileThread: Thread<typeof jobs>,
  transcripts: Transcripts,
): Handlers<typeof MATCHES> {
  const reading = pLimit(2);
  return {
    match: ({ id, sight }) => viewMatch(sight(), findMatch(store, sight(), id)),

    matches({ sight, query }) {
      const { entrant, version, result } = query;
      if (entrant === undefined && (version ?? result) !== undefined)
        throw new Refusal("bad-request", "version and result need an entrant.");
      const of =
        entrant === undefined
          ? undefined
          : { account: found(store.accounts.named(entrant), "entrant").id, version, result };
      const seen = sight();
      const { items, next } = readPage(query, (page) => store.matches.list({ ...page, of }, seen.matches));
      return { matches: items.map((match) => viewMatch(seen, match)), next };
    },

    async replay({ id, sight, http }) {
      const { replay, players } = findMatch(store, sight(), id);
      if (reading.pendingCount >= MAX_WAITING_REPLAYS) throw busy();
      const [owned, names] = viewSeats(sight(), players);
      const zipped = replay && (await reading(() => fileThread.call("readReplayFor", replay, owned, names)));
      if (!zipped) throw noReplay();
      return sendZippedJson(http, zipped);
    },

    async transcript({ id, sight, http }) {
      const { replay } = findMatch(store, sight(), id);
      if (!replay) throw noReplay();
      return sendZippedJson(http, await transcripts.of(replay));
    },
  };
}
