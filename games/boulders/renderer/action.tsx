import { DYNAMITE } from "@arena/boulders-core";
import type { Seat } from "@arena/game";
import { SEATS } from "@arena/game/internal";
import { formatNumber } from "@arena/ui";
import type { ComponentChildren } from "preact";
import {
  Bank,
  BOULDER_RADIUS,
  Boulder,
  Brother,
  Coins,
  Explosion,
  type Mood,
  Pancake,
  Stick,
} from "./figures";
import type { Round } from "./history";
import { BANK_DOOR, groundAt, layOut } from "./slope";

/** The part of a game's time that passes before the impact. */
const IMPACT = 0.55;
const SHOUTS = {
  squish: "SQUISH!",
  crush: "CRUSH!",
  blast: "BOOM!",
  dud: "DUD!",
  "two-duds": "DUDS!",
  draw: "DRAW",
};

/** Stands its children on the slope, or `up` above it. */
export function At(props: {
  x: number;
  up?: number;
  scale?: number;
  tilt?: number;
  children: ComponentChildren;
}) {
  const { x, up = 0, scale = 1, tilt = 0 } = props;
  return (
    <g transform={`translate(${x} ${groundAt(x) - up}) rotate(${tilt}) scale(${scale})`}>{props.children}</g>
  );
}

function between(from: number, to: number, part: number): number {
  return from + (to - from) * part;
}

function moodOf({ winner, reason, moves }: Round, seat: Seat): Mood {
  if (winner === seat) return "glad";
  const blasted = reason === "blast" || (reason === "draw" && moves[seat] === DYNAMITE);
  return blasted ? "sooty" : "glum";
}

/** Where a seat's boulder is at the impact. */
function boulderEnd({ winner, reason, moves }: Round, places: number[], seat: Seat): number {
  const start = places[seat] - 52;
  const [mine, theirs] = [moves[seat], moves[1 - seat]];
  if (reason === "blast") return start;
  if (reason === "draw") return start < places[1 - seat] - 52 ? BANK_DOOR + 28 : BANK_DOOR + 90;
  if (winner === seat) return reason === "squish" ? places[1 - seat] + 4 : BANK_DOOR - 8;
  // Both roll at one speed, so the loser's has gone a known part of its way when the game is decided.
  if (reason === "squish") return between(start, BANK_DOOR + 20, (theirs - mine) / mine);
  return between(start, places[1 - seat] + 66, Math.max(0.1, theirs / (mine - theirs)));
}

function Flag({ seat, move }: { seat: Seat; move: number }) {
  const text = move === DYNAMITE ? "TNT" : formatNumber(move);
  const size = text.length > 6 ? 19 : 28;
  const half = 13 + text.length * size * 0.28;
  return (
    <g class={`seat${seat}`}>
      <path
        class="team inked"
        stroke-width="3"
        d={`M0 0l-8-9H${8 - half}q-8 0-8-8v-22q0-8 8-8H${half - 8}q8 0 8 8v22q0 8-8 8H8z`}
      />
      <text y={size * 0.35 - 28} font-size={size} fill="#14122e">
        {text}
      </text>
    </g>
  );
}

/** One game, `progress` of the way through: the roll or the throw, and then what came of it. */
export function Action({ round, progress }: { round: Round; progress: number }) {
  const { moves, sticks, winner, reason } = round;
  const { places, signposts } = layOut(moves);
  const travel = Math.min(1, progress / IMPACT);
  const hit = travel === 1;
  const after = Math.max(0, Math.min(1, (progress - IMPACT) / 0.2));
  const pop = 1 - (1 - after) ** 3 + 0.25 * Math.sin(Math.PI * after);
  const live = SEATS.map((seat) => moves[seat] === DYNAMITE && sticks[seat] > 0);
  const crushed = hit && (reason === "crush" || (reason === "dud" && !live.includes(true)));
  const middle = (places[0] + places[1]) / 2;
  const victim = winner === null ? middle : places[1 - winner];
  const blast = winner === null ? { x: middle, up: 130 } : { x: victim - 40, up: 44 };
  const shout = reason === "crush" ? { x: 165, up: 248 } : { x: Math.min(victim - 30, 800), up: 222 };

  return (
    <g>
      {signposts.map(({ position, x }) => (
        <At key={position} x={x} up={-58}>
          <path stroke="#fff6e2" stroke-width="3" stroke-linecap="round" d="M0-30v8" />
          <text fill="#fff6e2" font-size="21">
            {position > 1e9 ? "2³¹" : position.toLocaleString("en-US", { notation: "compact" })}
          </text>
        </At>
      ))}
      <At x={112}>
        <Bank crushed={crushed} />
      </At>
      {crushed && (
        <At x={130} up={100}>
          <Coins spread={pop} />
        </At>
      )}
      {hit && live.includes(true) && (
        <At {...blast} scale={pop}>
          <Explosion />
        </At>
      )}
      {SEATS.map((seat) => (
        <At key={seat} x={places[seat]} up={hit && winner === seat ? 16 * Math.sin(Math.PI * after) : -2}>
          {hit && reason === "squish" && winner !== seat ? (
            <Pancake seat={seat} />
          ) : (
            <Brother seat={seat} mood={hit ? moodOf(round, seat) : "keen"} />
          )}
        </At>
      ))}
      {SEATS.map((seat) => {
        const start = places[seat] - (moves[seat] === DYNAMITE ? 36 : 52);
        if (live[seat]) {
          const up = between(50, blast.up, travel) + 130 * Math.sin(Math.PI * travel);
          return hit ? null : (
            <At key={seat} x={between(start, blast.x, travel)} up={up} tilt={540 * travel}>
              <Stick lit />
            </At>
          );
        }
        if (moves[seat] === DYNAMITE) {
          return (
            <At key={seat} x={start - 14 * travel} up={between(50, 8, travel ** 2)} tilt={-105 * travel}>
              <Stick lit={false} />
            </At>
          );
        }
        if (hit && reason === "blast") return null;
        const x = between(start, boulderEnd(round, places, seat), travel ** 1.6);
        const onTop = reason === "squish" && winner === seat ? 11 * travel ** 12 : 0;
        return (
          <g key={seat}>
            <path
              class={`trail seat${seat}`}
              d={`M${start} ${groundAt(start) - 28}L${x} ${groundAt(x) - 28}`}
            />
            <At x={x} up={onTop}>
              <Boulder seat={seat} angle={((x - start) / BOULDER_RADIUS) * (180 / Math.PI)} />
            </At>
          </g>
        );
      })}
      {SEATS.map((seat) => (
        <At key={seat} x={places[seat]} up={116}>
          <Flag seat={seat} move={moves[seat]} />
        </At>
      ))}
      {hit && (
        <At {...shout} up={shout.up + (live[0] && live[1] ? 40 : 0)} scale={pop} tilt={-9}>
          <text class={winner === null ? "shout calm" : "shout"}>{SHOUTS[reason]}</text>
        </At>
      )}
    </g>
  );
}

/** The brothers before the first game, or once the match is `over`. */
export function Lineup({ winner, over }: { winner: Seat | null; over: boolean }) {
  return (
    <g>
      <At x={112}>
        <Bank crushed={false} />
      </At>
      {SEATS.map((seat) => (
        <At key={seat} x={seat === (winner ?? 1) ? 720 : 470} up={-2} scale={winner === seat ? 1.5 : 1.15}>
          {winner === seat && (
            <g transform="translate(0 -50) rotate(-6) scale(.85)">
              <Coins spread={1} />
            </g>
          )}
          <Brother seat={seat} mood={winner === seat ? "glad" : over ? "glum" : "keen"} />
        </At>
      ))}
    </g>
  );
}
