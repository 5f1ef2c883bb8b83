import { Paint } from "@arena/bot-sdk";
import { fade } from "../paths/fade";
import { type Scene, SIDES, type Side } from "./scene";
import { CHANNELS, MOVES, STAY } from "./weights";

/** What the network is told of each square, for each team. Training computes the same, in training/inputs.h. */
const Channel = {
  /** 1 if the square has the team's colour. */
  paint: 0,
  /** 2 for one of its botlets, 3 for two, and never past 4. */
  crowd: 1,
  /** How near its nearest botlet is. */
  nearest: 2,
  /** How many of its botlets are near. */
  density: 3,
  /** How much of its paint is near. */
  paintNearby: 4,
  /** Its share of the whole board. */
  share: 5,
  /** How often it has lately stepped where an enemy stood. */
  following: 6,
  /** Near 0 for most of the match, rising towards 1 at its end. */
  endgame: 7,
  /** Four channels: 1 if one of its botlets has just arrived in this direction. */
  heading: 8,
  /** Four channels: how near the edge is in this direction. */
  wall: 12,
} as const;

/** Nearness is multiplied by this with each step. */
const FADE = 0.75;

/** Describes scenes to a network. */
export class Features {
  /** {@link CHANNELS} numbers for each square. A network may overwrite them. */
  readonly channels: Float64Array;
  /** By the number of steps. */
  private readonly nearness: number[];
  private readonly nearest: Float64Array;
  private readonly density: Float64Array;
  private readonly paintNearby: Float64Array;

  constructor(private readonly size: number) {
    this.channels = new Float64Array(size * size * CHANNELS);
    this.nearness = Array.from({ length: size }, (_, steps) => FADE ** steps);
    this.nearest = new Float64Array(size * size);
    this.density = new Float64Array(size * size);
    this.paintNearby = new Float64Array(size * size);
  }

  /** Fills {@link channels}, and returns them. */
  describe(scene: Scene): Float64Array {
    this.channels.fill(0);
    for (const side of SIDES) {
      this.describeSquares(scene, side);
      this.describeBotlets(scene, side);
    }
    return this.channels;
  }

  private describeSquares({ position, teams, following }: Scene, side: Side): void {
    const { size, channels, nearness, nearest, density, paintNearby } = this;
    const { board } = position;
    const colour = side === 0 ? Paint.Mine : Paint.Theirs;
    nearest.fill(0);
    density.fill(0);
    for (const square of teams[side]) {
      nearest[square] = 1;
      density[square]++;
    }
    for (let square = 0; square < board.length; square++) paintNearby[square] = +(board[square] === colour);
    fade(nearest, size, FADE, "max");
    fade(density, size, FADE, "sum");
    fade(paintNearby, size, FADE, "sum");
    const share = (side === 0 ? position.myPainted : position.theirPainted) / board.length;
    // The network has only met teams of 8, so a larger one is made to look no denser.
    const dilution = Math.min(1, 8 / position.botlets);
    const endgame = 0.9 ** (position.ticks - position.tick);

    for (let y = 0, square = 0; y < size; y++) {
      for (let x = 0; x < size; x++, square++) {
        const at = firstChannel(square, side);
        channels[at + Channel.paint] = +(board[square] === colour);
        channels[at + Channel.nearest] = nearest[square];
        channels[at + Channel.density] = 0.4 * dilution * density[square];
        channels[at + Channel.paintNearby] = 0.06 * paintNearby[square];
        channels[at + Channel.share] = share;
        channels[at + Channel.following] = following[side];
        channels[at + Channel.endgame] = endgame;
        channels[at + Channel.wall] = nearness[size - 1 - x];
        channels[at + Channel.wall + 1] = nearness[size - 1 - y];
        channels[at + Channel.wall + 2] = nearness[x];
        channels[at + Channel.wall + 3] = nearness[y];
      }
    }
  }

  private describeBotlets({ teams, before }: Scene, side: Side): void {
    const { size, channels } = this;
    teams[side].forEach((square, botlet) => {
      const at = firstChannel(square, side);
      channels[at + Channel.crowd] = channels[at + Channel.crowd] / 2 + 2;
      const move = MOVES.findIndex(({ x, y }) => before[side][botlet] + y * size + x === square);
      if (move !== STAY) channels[at + Channel.heading + move] = 1;
    });
  }
}

function firstChannel(square: number, side: Side): number {
  return square * CHANNELS + (side * CHANNELS) / 2;
}
