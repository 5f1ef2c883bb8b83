import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { percent, visible } from "../shell/format";
import { Name } from "../shell/name";
import { type Field, formatTally } from "./field";
import { BotLink, Section } from "./parts";

/** A larger field is drawn on a canvas, one pixel a pairing: 200 bots would be 40,000 links. */
const MAX_LINKED = 24;

/** Blue for winning and orange for losing, fading to a trace of grey at even. It suits both themes. */
function heat(share: number): [red: number, green: number, blue: number, opacity: number] {
  if (share === 0.5) return [140, 134, 176, 0.16];
  const opacity = 0.12 + 0.88 * Math.abs(2 * share - 1);
  return share > 0.5 ? [74, 154, 250, opacity] : [255, 149, 36, opacity];
}

function describe(field: Field, bot: number, opponent: number): string {
  const tally = field.tally(bot, opponent);
  return visible(
    `${field.names[bot]} against ${field.names[opponent]}: ${tally ? formatTally(tally) : "did not meet"}`,
  );
}

function Cell({ field, bot, opponent }: { field: Field; bot: number; opponent: number }) {
  const tally = field.tally(bot, opponent);
  if (!tally) return <td class={bot === opponent ? "self" : undefined} />;
  const label = describe(field, bot, opponent);
  return (
    <td>
      <a
        href={field.link(bot, opponent)}
        class={Math.abs(tally.share - 0.5) > 0.35 ? "strong" : undefined}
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
      <table class="cross" style={{ "--bots": bots.length }}>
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
    <div class="pixels" style={{ "--cell": percent(1, count) }}>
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
  return (
    <Section
      title="Head to head"
      note="The row's share of the points, best bots first. A cell leads to its matches."
    >
      {field.names.length > MAX_LINKED ? <PixelTable field={field} /> : <LinkedTable field={field} />}
      <p class="scale quiet">
        0% <i /> 100%
      </p>
    </Section>
  );
}
