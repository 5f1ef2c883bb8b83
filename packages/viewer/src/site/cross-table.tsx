import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { percent, visible } from "../shell/format";
import { Name } from "../shell/name";
import { type Field, formatTally } from "./field";
import { BotLink, Section } from "./parts";

/** A larger field is drawn on a canvas, one pixel a pairing: 200 bots would be 40,000 links. */
const MAX_LINKED = 64;
/** A larger field gets smaller cells, so that a class of 40 fits a laptop's screen. */
const MAX_ROOMY = 20;

type Colour = [red: number, green: number, blue: number, opacity: number];
const EVEN: Colour = [200, 197, 218, 0.65];
const WON: Colour = [74, 154, 250, 1];
const LOST: Colour = [255, 149, 36, 1];

/** Blue for winning and orange for losing, through grey at even. Each shows, and takes dark text, in both themes. */
function heat(share: number): number[] {
  const strength = Math.abs(2 * share - 1);
  return (share > 0.5 ? WON : LOST).map((end, channel) => EVEN[channel] + (end - EVEN[channel]) * strength);
}

function describe(field: Field, bot: number, opponent: number): string {
  const tally = field.tally(bot, opponent);
  return visible(
    `${field.names[bot]} against ${field.names[opponent]}: ${tally ? formatTally(tally) : "did not meet"}`,
  );
}

function Cell({ field, bot, opponent }: { field: Field; bot: number; opponent: number }) {
  const tally = field.tally(bot, opponent);
  if (bot === opponent) return <td class="self" />;
  const label = describe(field, bot, opponent);
  if (!tally) return <td class="unmet" title={label} />;
  return (
    <td>
      <a
        href={field.link(bot, opponent)}
        style={{ background: `rgba(${heat(tally.share).join()})` }}
        title={label}
        aria-label={label}
      >
        {Math.round(tally.share * 100)}
      </a>
    </td>
  );
}

function LinkedTable({ field }: { field: Field }) {
  const bots = [...field.names.keys()];
  return (
    <div class="scrolls">
      <table class={bots.length > MAX_ROOMY ? "cross dense" : "cross"} style={{ "--bots": bots.length }}>
        <thead>
          <tr>
            <td />
            {bots.map((bot) => (
              <th key={bot} scope="col">
                <Name of={field.names[bot]} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {bots.map((bot) => (
            <tr key={bot}>
              <th scope="row">
                <BotLink field={field} bot={bot} />
              </th>
              {bots.map((opponent) => (
                <Cell key={opponent} field={field} bot={bot} opponent={opponent} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function PixelTable({ field }: { field: Field }) {
  const count = field.names.length;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [hovered, setHovered] = useState<[bot: number, opponent: number] | null>(null);
  useLayoutEffect(() => {
    const image = new ImageData(count, count);
    for (let cell = 0; cell < count * count; cell++) {
      const tally = field.tally(Math.floor(cell / count), cell % count);
      if (!tally) continue;
      const [red, green, blue, opacity] = heat(tally.share);
      image.data.set([red, green, blue, opacity * 255], 4 * cell);
    }
    canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
  }, [field, count]);

  const cellAt = ({ clientX, clientY, currentTarget }: MouseEvent): [number, number] => {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const index = (offset: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor((offset / width) * count)));
    return [index(clientY - top), index(clientX - left)];
  };
  const follow = (event: MouseEvent): void => {
    if (field.tally(...cellAt(event))) location.hash = field.link(...cellAt(event));
  };
  const [top, left] = (hovered ?? [0, 0]).map((index) => percent(index, count));
  return (
    <div class="pixels" style={{ "--cell": percent(1, count), "--ten": percent(10, count) }}>
      <canvas
        ref={canvas}
        width={count}
        height={count}
        role="img"
        aria-label="Every pairing, in the order of the standings. Each bot's page lists its own."
        onPointerMove={(event) => setHovered(cellAt(event))}
        onPointerLeave={() => setHovered(null)}
        onClick={follow}
      />
      {hovered && (
        <>
          <i class="row" style={{ top }} />
          <i class="column" style={{ left }} />
          <div class="tip" style={{ top, left, translate: `-${left} -130%` }}>
            {describe(field, ...hovered)}
          </div>
        </>
      )}
    </div>
  );
}

export function CrossTable({ field }: { field: Field }) {
  const count = field.names.length;
  const someUnmet = field.data.pairings.length < (count * (count - 1)) / 2;
  const hint = count > MAX_LINKED ? " Point at one for the names." : "";
  return (
    <Section
      title="Head to head"
      note={`The row's share of the points, best bots first. A cell leads to its matches.${hint}`}
    >
      {count > MAX_ROOMY && count <= MAX_LINKED && (
        <p class="swipe quiet">Scroll sideways for the other opponents →</p>
      )}
      {count > MAX_LINKED ? <PixelTable field={field} /> : <LinkedTable field={field} />}
      <p class="scale quiet">
        0% <i /> 100%
        {someUnmet && <span class="key">did not meet</span>}
      </p>
    </Section>
  );
}
