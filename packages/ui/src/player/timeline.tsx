import { capitalise } from "@arena/support/text";
import { useContext, useMemo } from "preact/hooks";
import { formatNumber, parseTurn, percent, RootContext } from "../basics";
import type { Cursor } from "../renderer";
import type { CommonCommands } from "./common-commands";
import { CommandButton } from "./keys";
import { LeadChart } from "./lead-chart";
import { chooseMarkers, Legend, Markers } from "./markers";
import type { OpenedMatch } from "./open";

/** Goes to the turn that is typed into it, and then lets go of the keys. */
function TurnField({ turnName, cursor }: { turnName: string; cursor: Cursor }) {
  const { root } = useContext(RootContext);
  const onDone = (): void => root.focus({ preventScroll: true });
  const onKeyDown = (event: KeyboardEvent): void => {
    const field = event.currentTarget as HTMLInputElement;
    field.setCustomValidity("");
    if (event.key === "Escape") onDone();
    if (event.key !== "Enter") return;
    const turn = parseTurn(field.value);
    if (turn === undefined) {
      field.setCustomValidity(`Type the number of a ${turnName}, such as 12.`);
      field.reportValidity();
    } else {
      cursor.seek(turn);
      onDone();
    }
  };
  return (
    <input
      class="go-to"
      enterKeyHint="go"
      placeholder="Go to"
      aria-label={`Go to ${turnName}`}
      onKeyDown={onKeyDown}
      onBlur={(event) => {
        event.currentTarget.value = "";
      }}
    />
  );
}

export function Timeline(props: { match: OpenedMatch; cursor: Cursor; common: CommonCommands }) {
  const { match, cursor, common } = props;
  const { turnName } = match;
  const { turn, span, atResult } = cursor;
  const marked = cursor.spoilers || atResult;
  // The same elements each time, so that playing does not render hundreds of markers again.
  const [markers, legend] = useMemo(() => {
    const chosen = marked ? chooseMarkers(match, span) : [];
    return [
      <Markers key="markers" markers={chosen} turnName={match.turnName} cursor={cursor} />,
      <Legend key="legend" markers={chosen} />,
    ];
  }, [match, cursor, span, marked]);
  const place = atResult ? "The end" : `${capitalise(turnName)} ${formatNumber(turn)}`;

  return (
    <section class="timeline box" aria-label="Timeline">
      <div class="track">
        <LeadChart match={match} cursor={cursor} />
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
          <TurnField turnName={turnName} cursor={cursor} />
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
