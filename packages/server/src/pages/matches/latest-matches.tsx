import { Icon, Name } from "@arena/ui";
import { formatScore, Section } from "@arena/ui/results";
import type { MatchInfo } from "../../matches/routes";
import { to } from "../addresses";
import { useContestState } from "../live/contest-state";
import { useLive } from "../live/use-live";
import { Empty, Pending } from "../parts/states";
import { MatchList, type Rivals } from "./match-list";

const SHOWN = 7;

function Result({ match: { id, players, winner, hasReplay } }: { match: MatchInfo }) {
  const [first, second] = winner === 1 ? players.toReversed() : players;
  const { isScoreless } = useContestState().contest;
  const score = isScoreless ? "" : formatScore([first.score, second.score]);
  return (
    <li>
      <a href={hasReplay ? to.match(id) : undefined}>
        <span>
          <b>
            <Name of={first.name} />
          </b>{" "}
          <span class="quiet">{winner === null ? "drew with" : "beat"}</span> <Name of={second.name} />
        </span>
        <small class="quiet">{second.fault ? "by forfeit" : score}</small>
        {hasReplay && <Icon name="play" />}
      </a>
    </li>
  );
}

export function LatestMatches({ rivals }: { rivals: Rivals }) {
  const list = useLive("GET /api/matches", { limit: SHOWN });
  return (
    <Section title="Latest matches" note="Choose one to watch it.">
      {!list.value ? (
        <Pending of={list} />
      ) : list.value.matches.length === 0 ? (
        <Empty>No match has been played yet.</Empty>
      ) : (
        <MatchList class="results" matches={list.value.matches} rivals={rivals}>
          {(match) => <Result key={match.id} match={match} />}
        </MatchList>
      )}
    </Section>
  );
}
