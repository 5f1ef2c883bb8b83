import { SEATS } from "@arena/game/internal";
import { useMemo } from "preact/hooks";
import { capitalise, formatNumber, percent } from "../shell/format";
import { CommandButton, type CommonCommands } from "./commands";
import type { Cursor } from "./cursor";
import { describeFault } from "./headline";
import { LeadChart } from "./lead-chart";
import type { Marker, Show } from "./show";

/** The scrubber shows one marker for each seat in each of this many stretches: the most important. */
const STRETCHES = 90;
const LEGEND: Record<Marker["kind"], string> = {
  lead: "new leader",
  dynamite: "dynamite",
  clash: "clash",
  stake: "big stake",
  decided: "decided",
  fault: "forfeit",
};
const BY_IMPORTANCE = Object.keys(LEGEND) as Marker["kind"][];

function chooseMarkers({ markers, replay, turnName }: Show): Marker[] {
  const faults = SEATS.flatMap((seat): Marker[] => {
    const { name, fault } = replay.players[seat];
    return fault
      ? [{ turn: replay.turns, kind: "fault", seat, label: `${name} ${describeFault(fault, turnName)}` }]
      : [];
  });
  const chosen = new Map<string, Marker>();
  for (const marker of [...markers, ...faults]) {
    const place = `${marker.seat} ${Math.floor((STRETCHES * marker.turn) / (replay.turns + 1))}`;
    const rival = chosen.get(place);
    if (!rival || BY_IMPORTANCE.indexOf(marker.kind) > BY_IMPORTANCE.indexOf(rival.kind))
      chosen.set(place, marker);
  }
  return [...chosen.values()];
}

export function Timeline({ show, cursor, common }: { show: Show; cursor: Cursor; common: CommonCommands }) {
  const { turnName } = show;
  const { turn, end } = cursor;
  const [markers, legend] = useMemo(() => {
    const chosen = chooseMarkers(show);
    const buttons = chosen.map((marker) => {
      const label = `${capitalise(turnName)} ${formatNumber(marker.turn)}: ${marker.label}`;
      return (
        <button
          key={marker}
          type="button"
          tabIndex={-1}
          class={`marker ${marker.kind}-mark seat${marker.seat ?? "-none"}`}
          style={{ left: percent(marker.turn, end) }}
          title={label}
          aria-label={label}
          onClick={() => cursor.arriveAt(marker.turn)}
        />
      );
    });
    const kinds = BY_IMPORTANCE.filter((kind) => chosen.some((marker) => marker.kind === kind));
    return [buttons, kinds];
  }, [show, cursor, end, turnName]);
  const place = turn === end ? "The end" : `${capitalise(turnName)} ${formatNumber(turn)}`;

  return (
    <section class="timeline box" aria-label="Timeline">
      <div class="track">
        <LeadChart show={show} cursor={cursor} />
        <div class="scrubber" style={{ "--at": percent(turn, end) }}>
          <input
            type="range"
            aria-label={capitalise(turnName)}
            min={0}
            max={end}
            value={turn}
            onInput={(event) => cursor.seek(event.currentTarget.valueAsNumber)}
          />
          {markers}
        </div>
      </div>
      <div class="transport">
        <p class="place" aria-live={cursor.playing ? "off" : "polite"}>
          <b>{place}</b> {turn < end && <span class="quiet">of {formatNumber(end)}</span>}
        </p>
        <div class="buttons">
          <CommandButton command={common.first} cursor={cursor} icon="first" />
          <CommandButton command={common.previous} cursor={cursor} icon="previous" />
          <CommandButton
            command={common.play}
            cursor={cursor}
            icon={cursor.playing ? "pause" : "play"}
            main
          />
          <CommandButton command={common.next} cursor={cursor} icon="next" />
          <CommandButton command={common.last} cursor={cursor} icon="last" />
        </div>
        <ul class="legend">
          {legend.map((kind) => (
            <li key={kind}>
              <i class={`marker ${kind}-mark`} /> {LEGEND[kind]}
            </li>
          ))}
        </ul>
        <div class="speed">
          <CommandButton command={common.slower} cursor={cursor} icon="minus" />
          <output aria-label="Speed">
            {formatNumber(cursor.speed)}
            <span class="quiet">/s</span>
          </output>
          <CommandButton command={common.faster} cursor={cursor} icon="plus" />
        </div>
      </div>
    </section>
  );
}
