import { percent } from "@arena/ui";
import { shareOf } from "@arena/ui/tournament";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type CrossProps, describeCell, heat } from "./cross-cells";

/** A cross table on a canvas, one pixel a pairing. */
export function CrossPicture({ names, findPairing, linkTo }: CrossProps) {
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
