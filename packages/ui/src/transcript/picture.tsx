import type { Drawing, Pair, Picture, Seat, Shape } from "@arena/game";
import { SEATS } from "@arena/game/internal";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { prefersLessMotion, visible } from "../basics";
import { fitLabel } from "../renderer";
import { type Choices, isPress } from "./choices";
import { GridView } from "./grid";
import { FONT_SIZE, styleOf } from "./paint";

/** About how wide a character is, in heights of its font. */
const CHARACTER_WIDTH = 0.62;

/** How long a shape takes to reach its new place, when nothing hurries it. */
export const GLIDE_MS = 350;

function ShapeView({ shape, choices }: { shape: Shape; choices?: Choices }) {
  const style = styleOf(shape);
  switch (shape.type) {
    case "rect":
      return (
        <rect
          x={shape.x}
          y={shape.y}
          width={shape.width}
          height={shape.height}
          rx={shape.radius}
          style={style}
        />
      );
    case "circle":
      return <circle cx={shape.x} cy={shape.y} r={shape.radius} style={style} />;
    case "line":
      return <line x1={shape.x} y1={shape.y} x2={shape.x2} y2={shape.y2} style={style} />;
    case "polygon":
      return <polygon points={shape.points.join(" ")} style={style} />;
    case "text":
      return (
        <text
          font-size={FONT_SIZE}
          transform={`translate(${shape.x} ${shape.y}) rotate(${shape.angle ?? 0}) scale(${shape.size / FONT_SIZE})`}
          style={styleOf(shape, FONT_SIZE / shape.size)}
        >
          {visible(shape.text)}
        </text>
      );
    case "grid":
      return <GridView grid={shape} choices={choices} />;
  }
}

function toShape(drawing: Drawing, seat: Seat, picture: Picture): Shape {
  const { shape, x, y, x2 = x, y2 = y, text = "", color } = drawing;
  const colour = color && CSS.supports("color", color) ? color : seat === 0 ? "first" : "second";
  if (shape === "line")
    return { type: "line", x: x + 0.5, y: y + 0.5, x2: x2 + 0.5, y2: y2 + 0.5, stroke: colour };
  if (shape === "square") {
    // The second seat's square lies inside the first's, so that neither hides the other.
    const inset = seat === 0 ? 0.02 : 0.08;
    const side = 1 - 2 * inset;
    return {
      type: "rect",
      x: x + inset,
      y: y + inset,
      width: side,
      height: side,
      radius: 0.1,
      stroke: colour,
    };
  }
  const size = Math.max(picture.width, picture.height) / 36;
  const fit = fitLabel(x + 0.5, CHARACTER_WIDTH * size * text.length, 0, picture.width);
  return { type: "text", x: fit.x, y: y + 0.5, text, size: size * fit.scale, fill: colour, stroke: "paper" };
}

/** The attributes that make each shape with a legal action a button. Of those with one action, Tab finds the first. */
function buttonsOf(shapes: Shape[], choices: Choices) {
  const offered = new Set<string>();
  return shapes.map(({ action }) => {
    if (action === undefined || !choices.isLegal(action)) return undefined;
    const click = { class: "choice-shape", onClick: () => choices.play(action) };
    const label = choices.describe(action);
    if (offered.has(label)) return click;
    offered.add(label);
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!isPress(event)) return;
      event.preventDefault();
      event.stopPropagation();
      choices.play(action);
    };
    return { ...click, role: "button" as const, tabindex: 0, "aria-label": label, onKeyDown };
  });
}

function placeOf(shape: Shape): [x: number, y: number] {
  return shape.type === "polygon" ? (shape.points[0] ?? [0, 0]) : [shape.x, shape.y];
}

/** Moves each shape with an id from where the last picture had it. The result is for the element that holds them. */
function useGlide(shapes: Shape[], duration: number) {
  const holder = useRef<SVGGElement>(null);
  const before = useRef(new Map<Shape["id"], Shape>());
  useLayoutEffect(() => {
    const earlier = before.current;
    before.current = new Map(shapes.flatMap((shape) => (shape.id === undefined ? [] : [[shape.id, shape]])));
    if (duration === 0 || prefersLessMotion()) return;
    // A glide that was cut to fit a turn runs straight into the next.
    const easing = duration < GLIDE_MS ? "linear" : "ease-in-out";
    const elements = [...(holder.current?.children ?? [])];
    for (const [index, shape] of shapes.entries()) {
      const [[fromX, fromY], [x, y]] = [placeOf(earlier.get(shape.id) ?? shape), placeOf(shape)];
      if (fromX === x && fromY === y) continue;
      const translate = [`${fromX - x}px ${fromY - y}px`, "0 0"];
      // Added to a glide that has not ended, so that the shape never jumps.
      elements[index].animate({ translate }, { duration, easing, composite: "add" });
    }
  }, [shapes]);
  return holder;
}

/** An element stays with its id. If a game gives one id to several shapes, that holds for the first. */
function keysOf(shapes: Shape[]): (string | number)[] {
  const taken = new Set<Shape["id"]>([undefined]);
  let unnamed = 0;
  return shapes.map(({ id }) => {
    if (taken.has(id)) return unnamed++;
    taken.add(id);
    return `${typeof id} ${id}`;
  });
}

function Shapes({ shapes, choices, glideMs }: { shapes: Shape[]; choices?: Choices; glideMs: number }) {
  const holder = useGlide(shapes, glideMs);
  // A replay that is playing renders on every frame, and its picture changes on few of them.
  return useMemo(() => {
    const keys = keysOf(shapes);
    const buttons = choices && buttonsOf(shapes, choices);
    return (
      <g class="shapes" ref={holder}>
        {shapes.map((shape, index) => (
          <g key={keys[index]} opacity={shape.opacity} {...buttons?.[index]}>
            <ShapeView shape={shape} choices={choices} />
          </g>
        ))}
      </g>
    );
  }, [shapes, choices]);
}

interface PictureViewProps {
  /** It has passed `readPicture`. */
  picture: Picture;
  /** What the bots drew, which goes on top. */
  drawings?: Pair<Drawing[]>;
  /** Given while a person may move. Give another object whenever the legal actions change. */
  choices?: Choices;
  /** With 0, shapes jump to their new places. */
  glideMs?: number;
}

/** A game's picture of a position. When it is given the next, the shapes that keep an `id` glide there. */
export function PictureView({ picture, drawings, choices, glideMs = GLIDE_MS }: PictureViewProps) {
  const { width, height, shapes, description } = picture;
  return (
    <figure class="box game-picture">
      <div style={{ "--ratio": width / height }}>
        <svg viewBox={`0 0 ${width} ${height}`} role={choices ? "group" : "img"} aria-label="The position">
          <Shapes shapes={shapes} choices={choices} glideMs={glideMs} />
          {SEATS.map((seat) => (
            <g key={seat} class={`drawings seat${seat}`}>
              {drawings?.[seat].map((drawing, index) => (
                <ShapeView key={index} shape={toShape(drawing, seat, picture)} />
              ))}
            </g>
          ))}
        </svg>
      </div>
      {description && <figcaption>{visible(description)}</figcaption>}
    </figure>
  );
}
