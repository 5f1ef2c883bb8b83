import type { Pair, Seat } from "@arena/game";
import { formatNumber, Mascot, Name, plural } from "../basics";
import type { Duel } from "../show-plan";

interface Props {
  duel: Duel;
  /** Null while the score may not be shown. */
  points: Pair<number> | null;
  note?: string;
}

function describe({ duel: { matches: count, tally, hasReplay }, points }: Props): string {
  if (points) return `Points from their ${plural(count, "match", "matches")}`;
  const played = `They played ${plural(count, "match", "matches")}${tally ? `: ${tally}` : ""}.`;
  return hasReplay ? `${played} ${count === 1 ? "Here it comes" : "Next, one of them"}.` : played;
}

/** Two bots face to face, in the colours of their match. */
export function DuelSlide(props: Props) {
  const { duel, points, note } = props;
  const corner = (seat: Seat) => (
    <div class={`corner seat${seat}${points && points[seat] > points[1 - seat] ? " ahead" : ""}`}>
      <Mascot seat={seat} />
      <h2>
        <Name of={duel.names[seat]} />
      </h2>
      {points && <b>{formatNumber(points[seat])}</b>}
    </div>
  );
  return (
    <div class="slide">
      <h1>{duel.title}</h1>
      <div class={points ? "duel decided" : "duel"}>
        {corner(0)}
        <span>vs</span>
        {corner(1)}
      </div>
      <p class="large">{note ?? describe(props)}</p>
    </div>
  );
}
