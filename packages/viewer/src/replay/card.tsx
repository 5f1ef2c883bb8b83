import type { ClockUse, Seat } from "@arena/game";
import { formatMs, formatNumber, percent } from "../shell/format";
import { Icon } from "../shell/icon";
import { Name } from "../shell/name";
import type { Show } from "./show";

/** The time used before `turn`, on a straight line between the samples around it. */
function usedBefore(clock: ClockUse, turn: number, end: number): number {
  if (turn >= end) return clock.usedMs;
  const [fromTurn, fromMs] = clock.samples.findLast(([sampled]) => sampled < turn) ?? [-1, 0];
  const [toTurn, toMs] = clock.samples.find(([sampled]) => sampled >= turn) ?? [end - 1, clock.usedMs];
  return fromMs + ((toMs - fromMs) * (turn - 1 - fromTurn)) / (toTurn - fromTurn);
}

function Clock({ show, seat, turn }: CardProps) {
  const { time, turns, players } = show.replay;
  const { clock } = players[seat];
  if (!clock) return <p class="clock">Not timed</p>;
  const used = usedBefore(clock, turn, turns);
  const allowed = time && time.bankMs + time.incrementMs * Math.min(turn + 1, turns);
  const left = allowed && Math.max(0, allowed - used);
  return (
    <p class="clock" title={`Start-up ${formatMs(clock.startupMs)}, slowest ${formatMs(clock.slowestMs)}`}>
      <span>{formatMs(used)} used</span>
      {left !== null && <span>{formatMs(left)} left</span>}
      {left !== null && (
        <span class="meter">
          <i style={{ width: percent(left, allowed ?? 1) }} />
        </span>
      )}
    </p>
  );
}

interface CardProps {
  show: Show;
  seat: Seat;
  turn: number;
}

export function Card({ show, seat, turn }: CardProps) {
  const { players, winner, turns } = show.replay;
  const { name, score, fault } = players[seat];
  const lead = show.scores ? show.scores[seat][turn] - show.scores[1 - seat][turn] : 0;
  const ended = turn === turns;
  return (
    <section class={`card seat${seat}`} aria-label={`Seat ${seat}`}>
      <header>
        <show.Face seat={seat} />
        <h2>
          <Name of={name} />
        </h2>
      </header>
      <p
        class="score"
        style={{ "--digits": formatNumber(Math.max(players[0].score, players[1].score)).length }}
      >
        <b>{formatNumber(show.scores?.[seat][turn] ?? score)}</b>
        {!show.scores && !ended && <span class="tag">final</span>}
        {!ended && lead > 0 && <span class="tag">+{formatNumber(lead)}</span>}
        {ended && fault && <span class="tag">Forfeit</span>}
        {ended && winner === seat && (
          <span class="tag">
            <Icon name="crown" /> Winner
          </span>
        )}
      </p>
      <Clock show={show} seat={seat} turn={turn} />
    </section>
  );
}
