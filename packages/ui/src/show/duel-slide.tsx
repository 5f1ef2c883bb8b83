import type { Pair, Seat } from "@arena/game";
import { formatNumber, Mascot, Name, plural } from "../basics";
import type { Duel, Screen } from "../show-plan";
import { Footer, type FooterProps } from "./controls";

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

/** A step of the show that plays a match. */
export type MatchProps = Extract<Screen, { kind: "match" }> & Omit<FooterProps, "exit">;

/** Stands in for a match whose replay is on its way, or has come and cannot be shown. */
export function NoReplay({ duel, position, actions, hasFailed }: MatchProps & { hasFailed: boolean }) {
  return (
    <div class="show">
      {/* The cause is left out, since it may name the winner. */}
      <DuelSlide
        duel={duel}
        points={null}
        note={hasFailed ? "This match's replay cannot be shown." : "Loading the match…"}
      />
      <Footer position={position} actions={actions} />
    </div>
  );
}
