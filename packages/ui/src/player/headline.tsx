import { formatTimeControl } from "@arena/game";
import { SEATS } from "@arena/game/internal";
import { describeSettings, formatNumber, Name, plural, visible } from "../basics";
import type { Cursor } from "../renderer";
import { describeFault } from "./forfeits";
import type { OpenedMatch } from "./open";

function Why({ match, cursor }: { match: OpenedMatch; cursor: Cursor }) {
  const forfeits = SEATS.flatMap((seat) => {
    const { name, fault } = match.replay.players[seat];
    return fault ? `${name} ${describeFault(fault, match.turnName)}` : [];
  });
  if (forfeits.length === 0) return match.why;
  return (
    <button type="button" class="link" onClick={() => cursor.seek(cursor.end)}>
      By forfeit: {visible(forfeits.join(", and "))}.
    </button>
  );
}

function describeLength({ replay: { turns }, length, turnName }: OpenedMatch): string {
  return length !== null && turns < length
    ? `${formatNumber(turns)} of ${plural(length, turnName)}`
    : plural(turns, turnName);
}

export function Headline({ match, cursor }: { match: OpenedMatch; cursor: Cursor }) {
  const { players, winner, time, seed, settings } = match.replay;
  const { showsResult } = cursor;
  const [first, second] = showsResult && winner === 1 ? SEATS.toReversed() : SEATS;
  const notable = Object.fromEntries(
    Object.entries(settings).filter(([name, value]) => name === "practice" || typeof value === "string"),
  );
  const verb = winner === null ? "draws with" : "beats";
  return (
    <div class="headline">
      <p class="facts">
        <b>{visible(match.title)}</b>
        {(showsResult || match.live) && <span>{describeLength(match)}</span>}
        {describeSettings(notable).map((setting) => (
          <span key={setting}>{setting}</span>
        ))}
        {time && <span>clock {formatTimeControl(time)}</span>}
        <span class="seed">seed {visible(seed)}</span>
      </p>
      <h1>
        <Name of={players[first].name} seat={first} /> {showsResult ? verb : "vs"}{" "}
        <Name of={players[second].name} seat={second} />
      </h1>
      <p class="why">{showsResult && <Why match={match} cursor={cursor} />}</p>
    </div>
  );
}
