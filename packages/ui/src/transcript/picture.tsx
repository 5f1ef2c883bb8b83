import type { Drawing, Pair, Picture, Seat, Shape } from "@arena/game";
import { SEATS } from "@arena/game/internal";
import { visible } from "../basics";
import { fitLabel } from "../renderer";

const THEME_COLOURS = new Map([
  ["first", "var(--first)"],
  ["second", "var(--second)"],
  ["ink", "var(--text)"],
  ["paper", "var(--box)"],
  ["faint", "var(--line)"],
]);
/** Browsers round the size of a font, so text is set at this size and then scaled. */
const FONT_SIZE = 40;
/** About how wide a character is, in heights of its font. */
const CHARACTER_WIDTH = 0.62;

function toCss(colour: string): string {
  return THEME_COLOURS.get(colour) ?? colour;
}

/** @param scale - How many of the element's own units make one of the picture's. */
function styleOf({ type, fill, stroke, strokeWidth }: Shape, scale = 1) {
  return {
    fill: toCss(fill ?? (stroke ? "none" : "ink")),
    stroke: toCss(stroke ?? (type === "line" ? "ink" : "none")),
    strokeWidth: `${strokeWidth === undefined ? 2 : strokeWidth * scale}px`,
    vectorEffect: strokeWidth === undefined ? "non-scaling-stroke" : "none",
  };
}

function ShapeView({ shape }: { shape: Shape }) {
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
          transform={`translate(${shape.x} ${shape.y}) scale(${shape.size / FONT_SIZE})`}
          style={styleOf(shape, FONT_SIZE / shape.size)}
        >
          {visible(shape.text)}
        </text>
      );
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

/** A game's picture of a position, with what the bots drew on top. */
export function PictureView({ picture, drawings }: { picture: Picture; drawings: Pair<Drawing[]> }) {
  const { width, height, shapes, description } = picture;
  return (
    <figure class="box game-picture">
      <div style={{ "--ratio": width / height }}>
        <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label="The position">
          {shapes.map((shape, index) => (
            <ShapeView key={index} shape={shape} />
          ))}
          {SEATS.map((seat) => (
            <g key={seat} class={`drawings seat${seat}`}>
              {drawings[seat].map((drawing, index) => (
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
