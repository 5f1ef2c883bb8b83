import { SEATS } from "@arena/game/internal";
import type { MatchInfo } from "../api/shapes";
import { found } from "../core/refusal";
import type { Sight } from "../core/sight";
import type { Store } from "../serve/store";
import { EVERY_MATCH, type StoredMatch } from "./queries";

export function findMatch({ matches }: Store, sight: Sight, id: number): StoredMatch {
  const match = matches.get(id, EVERY_MATCH);
  return found(
    match?.kind === "finals" && sight.seesFinalsMatch(id) ? match : matches.get(id, sight.matches),
    "match",
  );
}

export function viewMatch(sight: Sight, match: StoredMatch): MatchInfo {
  const players = SEATS.map((seat) => {
    const [player, fault] = [match.players[seat], match.faults[seat]];
    const shown = fault && { ...fault, message: sight.owns(player.account) ? fault.message : undefined };
    return { ...player, score: match.scores[seat], fault: shown };
  });
  return {
    ...match,
    players,
    endedAt: new Date(match.endedAt).toISOString(),
    hasReplay: match.replay !== null,
  };
}
