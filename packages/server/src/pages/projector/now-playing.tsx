import { Names } from "@arena/ui";
import { Screening } from "@arena/ui/player";
import { useEffect, useState } from "preact/hooks";
import type { MatchInfo } from "../../matches/routes";
import type { Standing } from "../ladder/standing";
import { useLive } from "../live/use-live";
import { useReplay } from "../matches/use-replay";
import { Waiting } from "../parts/states";
import { pickMatch } from "./pick-match";

/** How long a result stays before the next match. */
const RESULT_MS = 4000;
const CANDIDATES = 60;

function OneMatch({ match, onDone }: { match: MatchInfo; onDone(): void }) {
  const { opened, cursor } = useReplay(match.id, true);
  const [hasEnded, setEnded] = useState(false);
  const shown = opened && "replay" in opened ? opened : undefined;
  const isOver = hasEnded || opened !== shown;
  useEffect(() => {
    if (!isOver) return;
    const timer = setTimeout(onDone, RESULT_MS);
    return () => clearTimeout(timer);
  }, [isOver]);
  if (!shown) return <Waiting>The next match is on its way…</Waiting>;
  return <Screening match={shown} cursor={cursor} onEnd={() => setEnded(true)} />;
}

/** Recent matches, one after another. */
export function NowPlaying({ standings }: { standings: Standing[] }) {
  const { value } = useLive("GET /api/matches", { limit: CANDIDATES });
  const [seen] = useState(() => new Map<number | string, number>());
  const [playing, setPlaying] = useState<MatchInfo>();
  useEffect(() => {
    if (playing || !value) return;
    const houseBots = standings.filter(({ isHouse }) => isHouse).map(({ name }) => name);
    const match = pickMatch(value.matches, seen, houseBots);
    if (!match) return;
    const turn = Math.max(0, ...seen.values()) + 1;
    for (const key of [match.id, ...match.players.map(({ name }) => name)]) seen.set(key, turn);
    setPlaying(match);
  }, [playing, value]);
  return (
    <section class="now-playing" aria-label="A recent match">
      {playing ? (
        <Names among={standings.map(({ name }) => name)}>
          <OneMatch match={playing} onDone={() => setPlaying(undefined)} />
        </Names>
      ) : (
        <Waiting>Matches are shown here as soon as there are some.</Waiting>
      )}
    </section>
  );
}
