import { Section, useRemembered } from "@arena/ui/results";
import type { MatchInfo } from "../../matches/routes";
import type { VersionInfo } from "../../versions/routes";
import { useLive } from "../live/use-live";
import { DistinctNames } from "../parts/distinct-names";
import { Pager } from "../parts/pager";
import { Empty, Pending } from "../parts/states";
import { MatchLine } from "./match-line";
import { useHeld } from "./use-held";

const A_PAGE = 10;

const FILTERS = [
  { result: "loss", title: "Losses", none: "No losses so far." },
  { result: "draw", title: "Draws", none: "No draws so far." },
  { result: "win", title: "Wins", none: "No wins yet." },
  { result: undefined, title: "All", none: "No matches yet." },
] as const;

interface Choice {
  result?: "loss" | "draw" | "win";
  ofEveryVersion?: boolean;
  before?: number;
}

/** The bots that a long name must be told from. */
type Rivals = readonly { name: string }[];

function Lines({ matches, bot, rivals }: { matches: MatchInfo[]; bot: string; rivals: Rivals }) {
  const [shown, handlers] = useHeld(matches);
  return (
    <DistinctNames among={[...rivals, ...shown.flatMap(({ players }) => players)]}>
      <ul {...handlers}>
        {shown.map((match) => (
          <MatchLine key={match.id} match={match} bot={bot} />
        ))}
      </ul>
    </DistinctNames>
  );
}

/** A bot's matches. Its owner gives the version that is `playing`, and gets that one's losses first. */
export function BotMatches({
  name,
  playing,
  rivals,
}: {
  name: string;
  playing?: Pick<VersionInfo, "id" | "number">;
  rivals: Rivals;
}) {
  const [choice, choose] = useRemembered<Choice>("matches", { result: playing && "loss" });
  const { result, ofEveryVersion, before } = choice;
  const version = ofEveryVersion ? undefined : playing?.id;
  const list = useLive("GET /api/matches", { entrant: name, version, result, before, limit: A_PAGE });
  return (
    <Section
      title="Matches"
      note={playing && "Losses teach the most, so they come first. Each replay has what your bot printed."}
    >
      <div class="actions">
        {FILTERS.map((filter) => (
          <button
            key={filter.title}
            type="button"
            class="pill"
            aria-pressed={filter.result === result}
            onClick={() => choose({ ofEveryVersion, result: filter.result })}
          >
            {filter.title}
          </button>
        ))}
        {playing && (
          <label class="tick">
            <input
              type="checkbox"
              checked={!ofEveryVersion}
              onChange={() => choose({ result, ofEveryVersion: !ofEveryVersion })}
            />
            Only version {playing.number}
          </label>
        )}
      </div>
      {!list.value && <Pending of={list} />}
      {list.value?.matches.length === 0 && (
        <Empty>{FILTERS.find((filter) => filter.result === result)?.none}</Empty>
      )}
      {list.value && (
        <>
          <Lines key={choice} matches={list.value.matches} bot={name} rivals={rivals} />
          <Pager
            before={before}
            next={list.value.next}
            onTurn={(turned) => choose({ ...choice, before: turned })}
          />
        </>
      )}
    </Section>
  );
}
