import type { Pairing } from "@arena/game/internal/results";
import { Name, percent, Scroller, visible } from "@arena/ui";
import { BotLink, formatTally, type Linking } from "@arena/ui/results";
import { type FindPairing, indexPairings, shareOf, type Tally } from "@arena/ui/tournament";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

/** What both ways of drawing a cross table take. */
interface CrossProps extends Linking {
  names: readonly string[];
  findPairing: FindPairing;
}

type Colour = [red: number, green: number, blue: number, opacity: number];
// The last two are --win and --loss.
const EVEN: Colour = [200, 197, 218, 0.65];
const WON: Colour = [98, 196, 106, 1];
const LOST: Colour = [184, 140, 250, 1];

/** Green for winning and violet for losing, through grey at even. Each shows, and takes dark text, in both themes. */
function heat(share: number): number[] {
  const strength = Math.abs(2 * share - 1);
  return (share > 0.5 ? WON : LOST).map((end, channel) => EVEN[channel] + (end - EVEN[channel]) * strength);
}

function describeCell(bot: string, opponent: string, tally: Tally | undefined): string {
  return visible(`${bot} against ${opponent}: ${tally ? formatTally(tally) : "did not meet"}`);
}

/** A cross table on a canvas, one pixel a pairing. */
function CrossPicture({ names, findPairing, linkTo }: CrossProps) {
  const count = names.length;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [hovered, setHovered] = useState<number[] | null>(null);
  useLayoutEffect(() => {
    const image = new ImageData(count, count);
    for (let cell = 0; cell < count * count; cell++) {
      const pairing = findPairing(names[Math.floor(cell / count)], names[cell % count]);
      if (!pairing) continue;
      const [red, green, blue, opacity] = heat(shareOf(pairing));
      image.data.set([red, green, blue, opacity * 255], 4 * cell);
    }
    canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
  }, [names, findPairing, count]);

  const cellAt = ({ clientX, clientY, currentTarget }: MouseEvent): number[] => {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    return [clientY - top, clientX - left].map((offset) =>
      Math.max(0, Math.min(count - 1, Math.floor((offset / width) * count))),
    );
  };
  const follow = (event: MouseEvent): void => {
    const [bot, opponent] = cellAt(event).map((index) => names[index]);
    if (linkTo && findPairing(bot, opponent)) location.assign(linkTo(bot, opponent));
  };
  const [bot, opponent] = (hovered ?? []).map((index) => names[index]);
  const [top, left] = (hovered ?? []).map((index) => percent(index, count));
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
      {bot && opponent && (
        <>
          <i class="row" style={{ top }} />
          <i class="column" style={{ left }} />
          <div class="tip" style={{ top, left, translate: `-${left} -130%` }}>
            {describeCell(bot, opponent, findPairing(bot, opponent))}
          </div>
        </>
      )}
    </div>
  );
}

/** A larger field is drawn on a canvas: 200 bots would be 40,000 links. */
const MAX_LINKED = 64;
/** A larger field gets smaller cells, so that a class of 40 fits across a laptop's screen. */
const MAX_ROOMY = 20;

function Cell({ bot, opponent, findPairing, linkTo }: CrossProps & { bot: string; opponent: string }) {
  if (bot === opponent) return <td class="self" />;
  const pairing = findPairing(bot, opponent);
  const label = describeCell(bot, opponent, pairing);
  if (!pairing) return <td class="unmet" title={label} />;
  const share = shareOf(pairing);
  const percentage = Math.round(share * 100);
  return (
    <td>
      <a
        href={linkTo?.(bot, opponent)}
        style={{ background: `rgba(${heat(share).join()})` }}
        title={label}
        aria-label={linkTo && `${percentage}%, ${label}`}
      >
        {percentage}
      </a>
    </td>
  );
}

function LinkedTable(props: CrossProps) {
  const { names, linkTo } = props;
  const longest = Math.max(0, ...names.map(({ length }) => length));
  return (
    <Scroller class="scrolls cross-room" label="The cross table">
      <table
        class={names.length > MAX_ROOMY ? "cross dense" : "cross"}
        style={{ "--bots": names.length, "--letters": longest }}
      >
        <thead>
          <tr>
            <td />
            {names.map((name) => (
              <th key={name} scope="col">
                <Name of={name} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {names.map((bot) => (
            <tr key={bot}>
              <th scope="row">
                <BotLink name={bot} linkTo={linkTo} />
              </th>
              {names.map((opponent) => (
                <Cell key={opponent} bot={bot} opponent={opponent} {...props} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

interface Props extends Linking {
  /** In the order of the rows. */
  names: readonly string[];
  pairings: readonly Pairing[];
}

/** Each row's share of the points against each column. */
export function CrossTable({ names, pairings, linkTo }: Props) {
  const findPairing = useMemo(() => indexPairings(pairings), [pairings]);
  const count = names.length;
  const Table = count > MAX_LINKED ? CrossPicture : LinkedTable;
  return (
    <>
      {count > MAX_LINKED ? (
        <p class="footnote quiet">Point at a cell for the names.</p>
      ) : (
        count > MAX_ROOMY && <p class="swipe footnote quiet">Scroll sideways for the other opponents →</p>
      )}
      <Table names={names} findPairing={findPairing} linkTo={linkTo} />
      <p class="scale quiet">
        0% <i /> 100%
        {pairings.length < (count * (count - 1)) / 2 && <span class="key">did not meet</span>}
      </p>
    </>
  );
}
