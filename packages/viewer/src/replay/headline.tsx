import { type Fault, formatTimeControl } from "@arena/game";
import { SEATS } from "@arena/game/internal";
import { formatNumber, gameTitle, plural, visible } from "../shell/format";
import { Name } from "../shell/name";
import type { Show } from "./show";

const FAULT_VERBS = { crash: "crashed", timeout: "ran out of time", illegal: "made an illegal move" };

/** Such as "crashed on tick 7". */
export function describeFault({ kind, turn }: Fault, turnName: string): string {
  return `${FAULT_VERBS[kind]} ${turn < 0 ? "before it was ready" : `on ${turnName} ${formatNumber(turn)}`}`;
}

export function Headline({ show, onFault }: { show: Show; onFault(): void }) {
  const { players, winner, game, turns, time, seed, settings } = show.replay;
  const forfeits = SEATS.flatMap((seat) => {
    const { name, fault } = players[seat];
    return fault ? `${name} ${describeFault(fault, show.turnName)}` : [];
  });
  const first = winner ?? 0;
  const second = first === 0 ? 1 : 0;
  return (
    <div class="headline">
      <p class="facts">
        <b>{gameTitle(game)}</b>
        <span>{plural(turns, show.turnName)}</span>
        {settings.practice === true && <span>practice</span>}
        {time && <span>clock {formatTimeControl(time)}</span>}
        <span class="seed">seed {visible(seed)}</span>
      </p>
      <h1>
        <Name of={players[first].name} seat={first} /> {winner === null ? "draws with" : "beats"}{" "}
        <Name of={players[second].name} seat={second} />
      </h1>
      <p class="why">
        {forfeits.length === 0 ? (
          show.why
        ) : (
          <button type="button" class="link" onClick={onFault}>
            By forfeit: {visible(forfeits.join(", and "))}.
          </button>
        )}
      </p>
    </div>
  );
}
