// Each figure is drawn with its origin where it touches the ground.
import type { Seat } from "@arena/game";

export type Mood = "keen" | "glad" | "glum" | "sooty";

const ARMS: Record<Mood, string> = {
  keen: "M-10-46l-22 6M12-46l8 16",
  glad: "M-13-48l-17-26M13-48l17-26",
  glum: "M-14-46l-6 20M14-46l6 20",
  sooty: "M-14-46l-18 6M14-46l18 6",
};

function Hat({ seat }: { seat: Seat }) {
  return seat === 0 ? (
    <g class="team">
      <circle cy="-104" r="6" fill="#fff" />
      <path d="M-19-82a19 19 0 0 1 38 0z" />
      <rect x="-21" y="-87" width="42" height="8" rx="4" />
    </g>
  ) : (
    <g class="team">
      <path d="M-15-84l3-19h24l3 19z" />
      <rect x="-27" y="-87" width="54" height="7" rx="3.5" />
    </g>
  );
}

/** The first brother has a bobble hat and a beard; the second, a brimmed hat and a moustache. */
export function Brother({ seat, mood }: { seat: Seat; mood: Mood }) {
  const dazed = mood === "sooty";
  const skin = dazed ? "#77707e" : "#ffd3ad";
  return (
    <g class={`inked seat${seat}`} stroke-width="3">
      <path d="M-8-22v20h-7M8-22v20h7" fill="none" stroke-width="9" />
      <path d={ARMS[mood]} fill="none" stroke-width="13" />
      <path d={ARMS[mood]} style="stroke: var(--team)" fill="none" stroke-width="7" />
      <rect class="team" x="-18" y="-56" width="36" height="38" rx="12" />
      <path d="M-17-28h34" stroke-width="4" />
      <circle cy="-70" r="19" fill={skin} />
      {seat === 0 && <path d="M-19-68q19 10 38 0q0 25-19 25t-19-25z" fill="#8a4b26" />}
      {seat === 1 && (
        <path d="M0-66q-9-3-14 5q9 3 14-2q5 5 14 2q-5-8-14-5z" fill="#3b2a20" stroke-width="1.5" />
      )}
      {mood === "glad" ? <path d="M-6-59h12a6 6 0 0 1-12 0z" fill="#fff" stroke-width="2" /> : null}
      {dazed ? (
        <path d="M-11-76l6 6m0-6l-6 6M5-76l6 6m0-6l-6 6" stroke-width="2.5" />
      ) : (
        <path
          d={mood === "glum" ? "M-11-72h5M6-72h5" : "M-8-74v2M6-74v2"}
          stroke-width={mood === "glum" ? 3 : 4.5}
        />
      )}
      <Hat seat={seat} />
    </g>
  );
}

/** A brother under a boulder, with his hat in the air. */
export function Pancake({ seat }: { seat: Seat }) {
  return (
    <g class={`inked seat${seat}`} stroke-width="3">
      <g transform="rotate(-18)">
        <path d="M30-7h34v-12M30-4h22" fill="none" stroke-width="9" />
        <ellipse class="team" cy="-8" rx="46" ry="11" />
        <ellipse cx="-56" cy="-12" rx="24" ry="14" fill="#ffd3ad" />
        <path d="M-69-19l7 7m0-7l-7 7M-54-19l7 7m0-7l-7 7M-63-5h9" stroke-width="2.5" />
      </g>
      <g transform="translate(-22 26) rotate(-32)">
        <Hat seat={seat} />
      </g>
    </g>
  );
}

export function Portrait({ seat }: { seat: Seat }) {
  return (
    <svg class="mascot portrait" viewBox="-38 -114 76 76" aria-hidden="true">
      <Brother seat={seat} mood="glad" />
    </svg>
  );
}

export const BOULDER_RADIUS = 32;

export function Boulder({ seat, angle }: { seat: Seat; angle: number }) {
  return (
    <g class={`seat${seat}`} transform={`translate(0 ${2 - BOULDER_RADIUS}) rotate(${angle})`}>
      <path
        class="inked"
        stroke-width="3"
        fill="#aaa5b8"
        d="M-31-9l11-18 19-6 21 8 12 19-3 20-16 16-22 1-18-13z"
      />
      <path fill="#7f7996" d="M30-5l-3 18-15 15-20 1-17-12 20 3 22-8z" />
      <path fill="#d3cfdd" d="M-28-9l10-16 17-5 9 4-19 6z" />
      <rect
        class="team inked"
        stroke-width="2"
        x="-11"
        y="-12"
        width="22"
        height="22"
        rx={seat === 0 ? 11 : 4}
      />
    </g>
  );
}

export function Stick({ lit }: { lit: boolean }) {
  return (
    <g class="inked" stroke-width="2.5">
      <path d="M0-20q0-12 10-14" fill="none" />
      <rect x="-8" y="-20" width="16" height="42" rx="4" fill={lit ? "#e5392e" : "#8d8798"} />
      <path d="M-8-8h16M-8 10h16" />
      {lit && <polygon transform="translate(12 -36)" points={burst(12, 5, 7)} fill="#ffe14d" stroke="none" />}
    </g>
  );
}

export function Bank({ crushed }: { crushed: boolean }) {
  return (
    <g class="inked" stroke-width="3" fill="#fff6e2">
      <g transform={crushed ? "translate(0 -12) skewX(11) scale(1 .8) translate(0 12)" : undefined}>
        <rect x="-62" y="-88" width="124" height="78" style="fill: light-dark(#d9c5a0, #a89478)" />
        <path d="M-13-12v-36a13 13 0 0 1 26 0v36z" style="fill: light-dark(#6b4630, #ffd866)" />
        {[-64, -37, 23, 50].map((x) => (
          <rect key={x} x={x} y="-86" width="14" height="74" />
        ))}
        <g transform={crushed ? "rotate(-9 -70 -86) translate(0 -2)" : undefined}>
          <path d="M-80-112L0-154l80 42z" />
          <circle cy="-129" r="9" fill="#ffc933" stroke-width="2.5" />
          <rect x="-73" y="-112" width="146" height="28" />
          <text y="-90" font-size="22" letter-spacing="5" x="3" fill="#1d1b33" stroke="none">
            BANK
          </text>
        </g>
      </g>
      <rect x="-80" y="-13" width="160" height="14" rx="2" />
    </g>
  );
}

/** The points of a star with uneven rays. */
export function burst(outer: number, inner: number, rays: number): string {
  return Array.from({ length: 2 * rays }, (_, index) => {
    const radius = index % 2 ? inner : outer * (index % 3 ? 1 : 0.82);
    const angle = (Math.PI * index) / rays;
    return `${(radius * Math.cos(angle)).toFixed(1)},${(radius * Math.sin(angle)).toFixed(1)}`;
  }).join(" ");
}

export function Explosion() {
  return (
    <g>
      <polygon class="inked" stroke-width="3" points={burst(92, 54, 11)} fill="#e5392e" />
      <polygon points={burst(68, 40, 9)} fill="#ffb02e" />
      <polygon points={burst(42, 26, 8)} fill="#fff3b0" />
    </g>
  );
}

/** Coins thrown up and out, `spread` of the way. */
export function Coins({ spread }: { spread: number }) {
  return (
    <g class="inked" stroke-width="2.5" fill="#ffc933">
      {[-150, -118, -92, -66, -40, -18].map((degrees, index) => {
        const [angle, reach] = [(degrees * Math.PI) / 180, spread * (index % 2 ? 92 : 118)];
        return (
          <ellipse
            key={degrees}
            cx={reach * Math.cos(angle)}
            cy={reach * Math.sin(angle)}
            rx={7 + (index % 3) * 2}
            ry="11"
          />
        );
      })}
    </g>
  );
}
