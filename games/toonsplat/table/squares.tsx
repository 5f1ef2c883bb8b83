import { Paint, type Point, type ToonSplatView } from "@arena/toonsplat-core";
import type { Ref } from "preact";
import { useRef } from "preact/hooks";
import type { Plan } from "./plan";

const PAINTS = { [Paint.Mine]: "yours", [Paint.Theirs]: "theirs", [Paint.None]: "unpainted" };

interface Props {
  view: ToonSplatView;
  plan: Plan;
  /** The square that the mouse or the arrow keys are on. */
  aim: Point | undefined;
  onAim(square: Point | undefined): void;
  board: Ref<HTMLDivElement>;
}

const isAt = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

function describeSquare(view: ToonSplatView, square: Point): string {
  const [mine, theirs] = [view.mine, view.theirs].map(
    (team) => team.filter((botlet) => isAt(botlet, square)).length,
  );
  const botlets = mine + theirs > 0 ? `, with ${mine} of your botlets and ${theirs} of theirs` : "";
  return `${square.x}, ${square.y}: ${PAINTS[view.paintAt(square.x, square.y)]}${botlets}`;
}

/** What lies over the viewer's board: it marks the selected botlets, and turns clicks, taps and drags into orders. */
export function Squares({ view, plan, aim, onAim, board }: Props) {
  const { size, mine } = view;
  const { selected } = plan;
  /** A press that began on a botlet: who was selected before, and the last square of the path that it has drawn. */
  const press = useRef<{ square: Point; hasDrawn: boolean; wasSelected: boolean }>(null);
  const botletsOn = (square: Point): number[] =>
    mine.flatMap((at, botlet) => (isAt(at, square) ? botlet : []));

  const squareOf = (event: MouseEvent): Point => {
    const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
    const along = (offset: number): number =>
      Math.max(0, Math.min(size - 1, Math.floor((offset / width) * size)));
    return { x: along(event.clientX - left), y: along(event.clientY - top) };
  };
  const onPointerDown = (event: PointerEvent): void => {
    const square = squareOf(event);
    const here = botletsOn(square);
    press.current = null;
    if (here.length === 0 || event.shiftKey || event.button !== 0) return;
    const wasSelected = selected.length === 1 && here.includes(selected[0]);
    press.current = { square, hasDrawn: false, wasSelected };
    plan.pick(wasSelected ? selected : [here[0]]);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };
  const onPointerMove = (event: PointerEvent): void => {
    const square = squareOf(event);
    if (event.pointerType === "mouse" && !(aim && isAt(aim, square))) onAim(square);
    const drag = press.current;
    if (!drag || event.buttons === 0 || isAt(drag.square, square)) return;
    if (!drag.hasDrawn) plan.stop();
    plan.send(square, true);
    Object.assign(drag, { square, hasDrawn: true });
  };
  const onPointerUp = (event: PointerEvent): void => {
    const began = press.current;
    press.current = null;
    if (event.button !== 0) return;
    if (!began) plan.send(squareOf(event), event.shiftKey || plan.adds);
    else if (began.hasDrawn) plan.pick();
    else if (began.wasSelected && botletsOn(began.square).length > 1) plan.pickNext(botletsOn(began.square));
  };

  const place = ({ x, y }: Point) => ({ translate: `${100 * x}% ${100 * y}%` });
  return (
    <div
      ref={board}
      class="squares"
      style={{ "--size": size }}
      role="application"
      aria-label="The board. Arrow keys choose a square, and Enter sends the selected botlets there."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it is worked with the arrow keys.
      tabIndex={0}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onPointerLeave={() => onAim(undefined)}
    >
      {mine.map((square, botlet) => (
        <i
          key={botlet}
          class={selected.includes(botlet) ? "botlet selected" : "botlet"}
          style={place(square)}
          data-number={botlet}
        />
      ))}
      {aim && <i class="aim" style={place(aim)} />}
      <span class="unseen" aria-live="polite">
        {aim && describeSquare(view, aim)}
      </span>
    </div>
  );
}
