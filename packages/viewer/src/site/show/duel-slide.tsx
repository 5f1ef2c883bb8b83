import type { Seat } from "@arena/game";
import { formatNumber, plural } from "../../shell/format";
import { Mascot } from "../../shell/mascot";
import { Name } from "../../shell/name";
import type { Duel } from "./duel";

interface Props {
  duel: Duel;
  /** Whether the score may be shown. */
  decided: boolean;
  note?: string;
}

function describe({ duel: { points, replay }, decided }: Props): string {
  const count = points[0] + points[1];
  if (decided) return `Points from their ${plural(count, "match", "matches")}`;
  if (replay === null) return `They played ${plural(count, "match", "matches")}`;
  return count === 1 ? "Next, their match" : `Next, one of their ${formatNumber(count)} matches`;
}

/** Two bots face to face, in the colours of their match. */
export function DuelSlide(props: Props) {
  const { duel, decided, note } = props;
  const corner = (seat: Seat) => (
    <div class={`corner seat${seat}${decided && duel.points[seat] > duel.points[1 - seat] ? " ahead" : ""}`}>
      <Mascot seat={seat} />
      <h2>
        <Name of={duel.names[seat]} />
      </h2>
      {decided && <b>{formatNumber(duel.points[seat])}</b>}
    </div>
  );
  return (
    <div class="slide">
      <h1>{duel.title}</h1>
      <div class={decided ? "duel decided" : "duel"}>
        {corner(0)}
        <span>vs</span>
        {corner(1)}
      </div>
      <p class="quiet">{note ?? describe(props)}</p>
    </div>
  );
}
