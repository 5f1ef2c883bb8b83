import { Random } from "@arena/game";
import { groundAt } from "./slope";

/** The landscape runs on past both sides of the scene, to fill a frame of any shape. */
const [LEFT, RIGHT] = [-700, 1700];

function slopeLine(below: number): string {
  const xs = Array.from({ length: (RIGHT - LEFT) / 20 + 1 }, (_, step) => LEFT + step * 20);
  return xs.map((x) => `${x},${(groundAt(x) + below).toFixed(1)}`).join(" ");
}

function groundBelow(depth: number): string {
  return `${slopeLine(depth)} ${RIGHT},700 ${LEFT},700`;
}

function Pine({ x, y, scale, tone }: { x: number; y: number; scale: number; tone: string }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      <path class={tone} d="M-3 2v-12h-19l13-20h-8l12-19h-6L0-70l11 21H5l12 19H9l13 20H3V2z" />
      <path fill="#000" opacity=".14" d="M0-70l11 21H5l12 19H9l13 20H0z" />
    </g>
  );
}

function Cloud({ x, y, scale }: { x: number; y: number; scale: number }) {
  return (
    <path
      class="cloud"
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
        <stop class="sky-high" />
        <stop class="sky-low" offset="1" />
      </linearGradient>
      <rect x={LEFT} y="-900" width={RIGHT - LEFT} height="1500" fill="url(#sky)" />
      {Array.from({ length: 90 }, (_, star) => (
        <circle
          key={star}
          class="star"
          cx={random.int(1000)}
          cy={random.int(560) - 300}
          r={0.6 + random.next()}
        />
      ))}
      <circle class="sun" cx="370" cy="105" r="72" opacity=".14" />
      <circle class="sun" cx="370" cy="105" r="54" opacity=".22" />
      <circle class="sun" cx="370" cy="105" r="38" />
      <path
        class="range-far"
        d="M-700 340l160-90 110 70 130-120 120 110 90-70 90 60 70-62 48 34 82-78 92 92 60-40 70 52 98-110 480 170v210H-700z"
      />
      <path
        class="snow"
        opacity=".55"
        d="M200 194l34 34-20-5-12 15-14-13-22 2zM520 188l-36 40 24-6 12 13 20-20z"
      />
      <Cloud x={150} y={150} scale={0.9} />
      <Cloud x={500} y={125} scale={1.15} />
      <path
        class="peak"
        d="M330 440l190-170 50 14 105-150 38 22L800 30l84 112 34-16 82 100 90-70 200 140v260H330z"
      />
      <path
        class="snow"
        d="M800 30l84 112-32-10-14 34-34-38-26 36-18-28-47 20zM675 134l38 22-24 8-10 24-16-16-26 16z"
      />
      <path
        fill="#14122e"
        opacity=".16"
        d="M800 30l84 112 34-16 82 100 40 200H850l-50-150 26-72-22-76zM675 134l38 22-24 84 30 140h-70l22-130z"
      />
      <path class="range-near" d="M-700 400q170-60 350-10t350 10q70-50 160-22t200-10t260 30v170H-700z" />
      {[-130, -85, -30, 8, 232, 262, 300, 395, 424].map((x, index) => (
        <Pine key={x} x={x} y={groundAt(x) - 18} scale={0.7 + (index % 3) * 0.16} tone="pine-far" />
      ))}
    </g>
  );
}

/** The slope that the boulders roll down. */
export function Ground() {
  const random = new Random(5);
  return (
    <g>
      <polygon class="rock" points={groundBelow(10)} />
      <polygon fill="#14122e" opacity=".1" points={groundBelow(96)} />
      <polygon fill="#14122e" opacity=".1" points={groundBelow(190)} />
      {Array.from({ length: 26 }, (_, stone) => {
        const x = 300 + random.int(700);
        const y = groundAt(x) + 90 + random.int(190);
        return (
          <ellipse key={stone} class="pebble" cx={x} cy={y} rx={5 + random.int(9)} ry={3 + random.int(3)} />
        );
      })}
      <polyline class="turf-shade" points={slopeLine(16)} />
      <polyline class="turf" points={slopeLine(8)} />
      <Pine x={965} y={575} scale={2} tone="pine" />
      <Pine x={900} y={580} scale={1.45} tone="pine" />
      <Pine x={848} y={578} scale={0.95} tone="pine" />
    </g>
  );
}
