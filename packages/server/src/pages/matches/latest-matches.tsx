import { Icon, Name } from "@arena/ui";
import { formatScore, Section } from "@arena/ui/results";
import type { MatchInfo } from "../../matches/routes";
import { to } from "../addresses";
import { useLive } from "../live/use-live";
import { DistinctNames } from "../parts/distinct-names";
import { Empty, Pending } from "../parts/states";
import { useHeld } from "./use-held";

const SHOWN = 7;

function Result({ match: { id, players, winner, hasReplay } }: { match: MatchInfo }) {
  const [first, second] = winner === 1 ? players.toReversed() : players;
  return (
    <a href={hasReplay ? to.match(id) : undefined}>
      <span>
        <b>
          <Name of={first.name} />
        </b>{" "}
        <span class="quiet">{winner === null ? "drew with" : "beat"}</span> <Name of={second.name} />
      </span>
      <small class="quiet">{second.fault ? "by forfeit" : formatScore([first.score, second.score])}</small>
      {hasReplay && <Icon name="play" />}
    </a>
  );
}

function Results({ matches, rivals }: { matches: MatchInfo[]; rivals: readonly { name: string }[] }) {
  const [shown, handlers] = useHeld(matches);
  if (shown.length === 0) return <Empty>No match has been played yet.</Empty>;
  return (
    <DistinctNames among={[...rivals, ...shown.flatMap(({ players }) => players)]}>
      <ul class="results" {...handlers}>
        {shown.map((match) => (
          <li key={match.id}>
            <Result match={match} />
          </li>
        ))}
      </ul>
    </DistinctNames>
  );
}

/** @param rivals - The bots that a long name must be told from. */
export function LatestMatches({ rivals }: { rivals: readonly { name: string }[] }) {
  const list = useLive("GET /api/matches", { limit: SHOWN });
  return (
    <Section title="Latest matches" note="Choose one to watch it.">
      {list.value ? <Results matches={list.value.matches} rivals={rivals} /> : <Pending of={list} />}
    </Section>
  );
}
