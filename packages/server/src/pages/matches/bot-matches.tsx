import { Icon } from "@arena/ui";
import { BotLink, FaultLine, MatchResult, Section, useRemembered } from "@arena/ui/results";
import type { MatchInfo } from "../../matches/routes";
import type { VersionInfo } from "../../versions/routes";
import { to } from "../addresses";
import { downloadAddress } from "../live/request";
import { useContestState, useLive } from "../live/use-live";
import { Badge, Empty, Pager, Pending, Pill } from "../parts/basics";
import { formatMoment } from "../parts/format";
import { MatchList, type Rivals } from "./match-list";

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

/** One match, from `bot`'s side. */
export function MatchLine({ match, bot }: { match: MatchInfo; bot: string }) {
  const { turnName, isScoreless } = useContestState().contest;
  const { id, kind, players, winner, hasReplay, endedAt } = match;
  const [seat, other] = players[0].name === bot ? ([0, 1] as const) : ([1, 0] as const);
  const ownFault = players[seat].fault;
  return (
    <li class="match">
      <MatchResult
        seat={seat}
        winner={winner}
        scores={isScoreless ? null : [players[0].score, players[1].score]}
      />
      <span class="about">
        against <BotLink name={players[other].name} linkTo={to.bot} />
        {kind !== "ladder" && kind !== "milestone" && <Badge>{kind}</Badge>}{" "}
        <small class="quiet">{formatMoment(endedAt)}</small>
        {players.map(({ name, fault }) => (
          <FaultLine key={name} name={name} fault={fault} turnName={turnName} />
        ))}
      </span>
      {hasReplay ? (
        <a class="pill main" href={to.match(id, ownFault ? Math.max(0, ownFault.turn) : undefined)}>
          <Icon name="play" /> Watch
        </a>
      ) : (
        <small class="quiet">No replay kept</small>
      )}
    </li>
  );
}

/** A bot's matches. Its owner gives the version that is `playing`, and gets that one's losses first. */
export function BotMatches(props: { name: string; playing?: VersionInfo; rivals: Rivals }) {
  const { name, playing, rivals } = props;
  const [choice, choose] = useRemembered<Choice>("matches", { result: playing && "loss" });
  const { result, ofEveryVersion, before } = choice;
  const isMine = useContestState().me?.entry === name;
  const version = ofEveryVersion ? undefined : playing?.id;
  const list = useLive("GET /api/matches", { entrant: name, version, result, before, limit: A_PAGE });
  return (
    <Section
      title="Matches"
      note={playing && "Losses teach the most, so they come first. Each replay has what your bot printed."}
    >
      <div class="actions">
        {FILTERS.map((filter) => (
          <Pill
            key={filter.title}
            aria-pressed={filter.result === result}
            onClick={() => choose({ ofEveryVersion, result: filter.result })}
          >
            {filter.title}
          </Pill>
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
          <MatchList key={choice} matches={list.value.matches} rivals={rivals}>
            {(match) => <MatchLine key={match.id} match={match} bot={name} />}
          </MatchList>
          <Pager
            before={before}
            next={list.value.next}
            onTurn={(turned) => choose({ ...choice, before: turned })}
          />
          {isMine && list.value.matches.some(({ hasReplay }) => hasReplay) && (
            <p class="actions">
              <a class="pill" href={downloadAddress("GET /api/replays", { version, result })} download>
                <Icon name="download" /> Download these replays
              </a>
              <small class="quiet">A zip of up to 1,000, from the newest.</small>
            </p>
          )}
        </>
      )}
    </Section>
  );
}
