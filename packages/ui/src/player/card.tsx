import type { ClockUse, Seat } from "@arena/game";
import { allowedMs, ownTurnOf, SEATS } from "@arena/game/internal";
import { formatMs, formatNumber, Icon, Meter, Name } from "../basics";
import type { Cursor } from "../renderer";
import type { OpenedMatch } from "./open";

/** The time used before `turn`, on a straight line between the samples around it. */
function usedBefore(clock: ClockUse, turn: number, end: number): number {
  if (turn >= end) return clock.usedMs;
  const [fromTurn, fromMs] = clock.samples.findLast(([sampled]) => sampled < turn) ?? [-1, 0];
  const [toTurn, toMs] = clock.samples.find(([sampled]) => sampled >= turn) ?? [end - 1, clock.usedMs];
  return fromMs + ((toMs - fromMs) * (turn - 1 - fromTurn)) / (toTurn - fromTurn);
}

function Clock({ match, seat, cursor: { turn, showsResult } }: CardProps) {
  const { time, turns, players } = match.replay;
  const { clock, actions } = players[seat];
  if (!clock) return <p class="clock">Not timed</p>;
  const used = usedBefore(clock, turn, turns);
  const allowed = time && allowedMs(time, Math.max(0, ownTurnOf(actions, Math.min(turn, turns - 1))));
  const left = allowed && Math.max(0, allowed - used);
  const extremes = `Start-up ${formatMs(clock.startupMs)}, slowest ${formatMs(clock.slowestMs)}`;
  return (
    <p class="clock" title={showsResult ? extremes : undefined}>
      <span>{formatMs(used)} used</span>
      {left !== null && <span>{formatMs(left)} left</span>}
      {left !== null && <Meter part={left} whole={allowed ?? 1} />}
    </p>
  );
}

interface CardProps {
  match: OpenedMatch;
  seat: Seat;
  cursor: Cursor;
  /** Where a person is playing: whether this is their seat. Such a card has no clock. */
  yours?: boolean;
}

export function Card({ match, seat, cursor, yours }: CardProps) {
  const { players, winner, scoreless } = match.replay;
  const { name, fault } = players[seat];
  const { turn, atResult: ended } = cursor;
  const lead = match.scores ? match.scores[seat][turn] - match.scores[1 - seat][turn] : 0;
  const score = match.scores?.[seat][turn] ?? (cursor.showsResult && !scoreless ? players[seat].score : null);
  const isOnlyMover = !ended && match.waits?.(seat === 0 ? 1 : 0, turn);
  // One size for both cards, which with spoilers is the same on every turn.
  const widest = Math.max(...SEATS.map((side) => match.scores?.[side][cursor.horizon] ?? score ?? 0));
  return (
    <section class={`card seat${seat}`} aria-label={`Seat ${seat}`}>
      <header>
        <match.Face seat={seat} />
        <h2>
          <Name of={name} />
        </h2>
        {yours && <span class="tag">you</span>}
      </header>
      <p class={scoreless ? "score none" : "score"} style={{ "--digits": formatNumber(widest).length }}>
        {!scoreless && <b>{score === null ? "?" : formatNumber(score)}</b>}
        {isOnlyMover && <span class="tag to-move">To move</span>}
        {!match.scores && score !== null && !ended && <span class="tag">final</span>}
        {!ended && lead > 0 && yours === undefined && <span class="tag">+{formatNumber(lead)}</span>}
        {ended && fault && <span class="tag">Forfeit</span>}
        {ended && scoreless && winner === null && <span class="tag">Draw</span>}
        {ended && winner === seat && (
          <span class="tag">
            <Icon name="crown" /> Winner
          </span>
        )}
      </p>
      {yours === undefined && <Clock match={match} seat={seat} cursor={cursor} />}
    </section>
  );
}
