import { Icon, Name, Names } from "@arena/ui";
import { formatScore, Section } from "@arena/ui/results";
import type { ComponentChild } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { MatchInfo } from "../../matches/routes";
import { to } from "../addresses";
import { useContestState, useLive } from "../live/use-live";
import { Empty, Pending } from "../parts/basics";

const HOLD_MS = 4000;

/** The bots that a long name must be told from. */
export type Rivals = readonly { name: string }[];

interface Props {
  matches: MatchInfo[];
  rivals: Rivals;
  class?: string;
  children(match: MatchInfo): ComponentChild;
}

/** A live list. It stands still while the pointer or the focus moves in it, so that a line does not slip from a click. */
export function MatchList({ matches, rivals, children, ...list }: Props) {
  const [held, setHeld] = useState<MatchInfo[]>();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  const shown = held ?? matches;
  const release = (): void => setHeld(undefined);
  function hold(): void {
    setHeld(shown);
    clearTimeout(timer.current);
    timer.current = setTimeout(release, HOLD_MS);
  }
  return (
    <Names among={[...rivals, ...shown.flatMap(({ players }) => players)].map(({ name }) => name)}>
      <ul {...list} onPointerMove={hold} onPointerLeave={release} onFocusIn={hold}>
        {shown.map(children)}
      </ul>
    </Names>
  );
}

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
