import { Random } from "@arena/game";
import { groundAt } from "./slope";

/** The landscape runs on past both sides of the scene, to fill a frame of any shape. */
const [LEFT, RIGHT] = [-700, 1700];

const SUN = "light-dark(#fff7c2, #fdf4d8)";
const SNOW = "light-dark(#fff, #c9c6f2)";
const PINE = "light-dark(#24705a, #16414e)";
const FAR_PINE = "light-dark(#5fa587, #27396a)";

function slopeLine(below: number): string {
  const xs = Array.from({ length: (RIGHT - LEFT) / 20 + 1 }, (_, step) => LEFT + step * 20);
  return xs.map((x) => `${x},${(groundAt(x) + below).toFixed(1)}`).join(" ");
}

function groundBelow(depth: number): string {
  return `${slopeLine(depth)} ${RIGHT},700 ${LEFT},700`;
}

function Pine({ x, y, scale, colour }: { x: number; y: number; scale: number; colour: string }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      <path style={{ fill: colour }} d="M-3 2v-12h-19l13-20h-8l12-19h-6L0-70l11 21H5l12 19H9l13 20H3V2z" />
      <path fill="#000" opacity=".14" d="M0-70l11 21H5l12 19H9l13 20H0z" />
    </g>
  );
}

function Cloud({ x, y, scale }: { x: number; y: number; scale: number }) {
  return (
    <path
      style="fill: light-dark(#fffd, #9c8fd83a)"
      transform={`translate(${x} ${y}) scale(${scale})`}
      d="M0 0a16 16 0 0 1 6-31a24 24 0 0 1 44-12a19 19 0 0 1 31 12a16 16 0 0 1 7 31z"
    />
  );
}

/** The sky and the far mountains: day in the light theme, and night in the dark. It overflows the scene's top. */
export function Backdrop() {
  const random = new Random(11);
  return (
    <g>
      <linearGradient id="sky" gradientUnits="userSpaceOnUse" x1="0" y1="-60" x2="0" y2="450">
        <stop style="stop-color: light-dark(#79c8f0, #14143f)" />
        <stop style="stop-color: light-dark(#fff1d2, #8a4f8f)" offset="1" />
      </linearGradient>
      <rect x={LEFT} y="-900" width={RIGHT - LEFT} height="1500" fill="url(#sky)" />
      {Array.from({ length: 90 }, (_, star) => (
        <circle
          key={star}
          style="fill: light-dark(transparent, #fffc)"
          cx={random.int(1000)}
          cy={random.int(560) - 300}
          r={0.6 + random.next()}
        />
      ))}
      <circle style={{ fill: SUN }} cx="370" cy="105" r="72" opacity=".14" />
      <circle style={{ fill: SUN }} cx="370" cy="105" r="54" opacity=".22" />
      <circle style={{ fill: SUN }} cx="370" cy="105" r="38" />
      <path
        style="fill: light-dark(#b5cde4, #4a3d82)"
        d="M-700 340l160-90 110 70 130-120 120 110 90-70 90 60 70-62 48 34 82-78 92 92 60-40 70 52 98-110 480 170v210H-700z"
      />
      <path
        style={{ fill: SNOW }}
        opacity=".55"
        d="M200 194l34 34-20-5-12 15-14-13-22 2zM520 188l-36 40 24-6 12 13 20-20z"
      />
      <Cloud x={150} y={150} scale={0.9} />
      <Cloud x={500} y={125} scale={1.15} />
      <path
        style="fill: light-dark(#97a8d2, #56529c)"
        d="M330 440l190-170 50 14 105-150 38 22L800 30l84 112 34-16 82 100 90-70 200 140v260H330z"
      />
      <path
        style={{ fill: SNOW }}
        d="M800 30l84 112-32-10-14 34-34-38-26 36-18-28-47 20zM675 134l38 22-24 8-10 24-16-16-26 16z"
      />
      <path
        fill="#14122e"
        opacity=".16"
        d="M800 30l84 112 34-16 82 100 40 200H850l-50-150 26-72-22-76zM675 134l38 22-24 84 30 140h-70l22-130z"
      />
      <path
        style="fill: light-dark(#9ccbae, #35477a)"
        d="M-700 400q170-60 350-10t350 10q70-50 160-22t200-10t260 30v170H-700z"
      />
      {[-130, -85, -30, 8, 232, 262, 300, 395, 424].map((x, index) => (
        <Pine key={x} x={x} y={groundAt(x) - 18} scale={0.7 + (index % 3) * 0.16} colour={FAR_PINE} />
      ))}
    </g>
  );
}

/** The slope that the boulders roll down. */
export function Ground() {
  const random = new Random(5);
  return (
    <g>
      <polygon style="fill: light-dark(#8b6a58, #3b3059)" points={groundBelow(10)} />
      <polygon fill="#14122e" opacity=".1" points={groundBelow(96)} />
      <polygon fill="#14122e" opacity=".1" points={groundBelow(190)} />
      {Array.from({ length: 26 }, (_, stone) => {
        const x = 300 + random.int(700);
        const y = groundAt(x) + 90 + random.int(190);
        return (
          <ellipse key={stone} fill="#ffffff1c" cx={x} cy={y} rx={5 + random.int(9)} ry={3 + random.int(3)} />
        );
      })}
      <g fill="none" stroke-width="18" stroke-linecap="square">
        <polyline style="stroke: light-dark(#4a9c50, #276b62)" points={slopeLine(16)} />
        <polyline style="stroke: light-dark(#7ccb62, #3f9a7a)" points={slopeLine(8)} />
      </g>
      <Pine x={965} y={575} scale={2} colour={PINE} />
      <Pine x={900} y={580} scale={1.45} colour={PINE} />
      <Pine x={848} y={578} scale={0.95} colour={PINE} />
    </g>
  );
}
