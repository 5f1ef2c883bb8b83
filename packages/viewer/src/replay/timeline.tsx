import { capitalise, formatNumber, percent, RootContext } from "@arena/ui";
import type { Cursor, Show } from "@arena/ui/renderer";
import { useContext, useMemo } from "preact/hooks";
import { CommandButton } from "./command-button";
import type { CommonCommands } from "./common-commands";
import { LeadChart } from "./lead-chart";
import { chooseMarkers, Legend, Markers } from "./markers";
import { TurnField } from "./turn-field";

export function Timeline({ show, cursor, common }: { show: Show; cursor: Cursor; common: CommonCommands }) {
  const { root } = useContext(RootContext);
  const { turnName } = show;
  const { turn, span, atResult } = cursor;
  const marked = cursor.spoilers || atResult;
  // The same elements each time, so that playing does not render hundreds of markers again.
  const [markers, legend] = useMemo(() => {
    const chosen = marked ? chooseMarkers(show, span) : [];
    return [
      <Markers key="markers" markers={chosen} turnName={show.turnName} cursor={cursor} />,
      <Legend key="legend" markers={chosen} />,
    ];
  }, [show, cursor, span, marked]);
  const place = atResult ? "The end" : `${capitalise(turnName)} ${formatNumber(turn)}`;

  return (
    <section class="timeline box" aria-label="Timeline">
      <div class="track">
        <LeadChart show={show} cursor={cursor} />
        <div class="scrubber" style={{ "--at": percent(turn, span) }}>
          <input
            type="range"
            aria-label={capitalise(turnName)}
            aria-valuetext={place}
            min={0}
            max={span}
            value={turn}
            onInput={(event) => cursor.seek(event.currentTarget.valueAsNumber)}
          />
          {markers}
        </div>
      </div>
      <div class="transport">
        <div class="where">
          <TurnField turnName={turnName} cursor={cursor} onDone={() => root.focus({ preventScroll: true })} />
          <p class="place" aria-live={cursor.playing ? "off" : "polite"}>
            <b>{place}</b>{" "}
            {cursor.spoilers && !atResult && <span class="quiet">of {formatNumber(span)}</span>}
          </p>
        </div>
        <div class="buttons">
          <CommandButton command={common.first} cursor={cursor} icon="first" />
          <CommandButton command={common.previous} cursor={cursor} icon="previous" />
          <CommandButton
            command={common.play}
            cursor={cursor}
            icon={cursor.playing ? "pause" : "play"}
            look="main"
          />
          <CommandButton command={common.next} cursor={cursor} icon="next" />
          <CommandButton command={common.last} cursor={cursor} icon="last" />
        </div>
        {legend}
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
