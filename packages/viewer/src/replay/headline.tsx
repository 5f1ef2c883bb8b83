import { formatTimeControl } from "@arena/game";
import { SEATS } from "@arena/game/internal";
import { formatNumber, Name, plural, visible } from "@arena/ui";
import type { Cursor, Show } from "@arena/ui/renderer";
import { gameTitle } from "../renderers";
import { describeFault } from "./forfeits";

function Why({ show, cursor }: { show: Show; cursor: Cursor }) {
  const forfeits = SEATS.flatMap((seat) => {
    const { name, fault } = show.replay.players[seat];
    return fault ? `${name} ${describeFault(fault, show.turnName)}` : [];
  });
  if (forfeits.length === 0) return show.why;
  return (
    <button type="button" class="link" onClick={() => cursor.seek(cursor.end)}>
      By forfeit: {visible(forfeits.join(", and "))}.
    </button>
  );
}

function describeLength({ replay: { turns }, length, turnName }: Show): string {
  return turns < length ? `${formatNumber(turns)} of ${plural(length, turnName)}` : plural(turns, turnName);
}

export function Headline({ show, cursor }: { show: Show; cursor: Cursor }) {
  const { players, winner, game, time, seed, settings } = show.replay;
  const { showsResult } = cursor;
  const [first, second] = showsResult && winner === 1 ? SEATS.toReversed() : SEATS;
  const verb = winner === null ? "draws with" : "beats";
  return (
    <div class="headline">
      <p class="facts">
        <b>{gameTitle(game)}</b>
        {(showsResult || show.live) && <span>{describeLength(show)}</span>}
        {settings.practice === true && <span>practice</span>}
        {time && <span>clock {formatTimeControl(time)}</span>}
        <span class="seed">seed {visible(seed)}</span>
      </p>
      <h1>
        <Name of={players[first].name} seat={first} /> {showsResult ? verb : "vs"}{" "}
        <Name of={players[second].name} seat={second} />
      </h1>
      <p class="why">{showsResult && <Why show={show} cursor={cursor} />}</p>
    </div>
  );
}
