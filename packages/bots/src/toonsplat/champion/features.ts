import { Paint, type Point, type ToonSplatView, toSquare } from "@arena/bot-sdk";
import { fade } from "../paths/fade";
import { CHANNELS, MOVES, STAY } from "./shape";

/** What the network is told of each square, for each team. Training computes the same, in inputs.h. */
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
  /** How often it has lately stepped where an enemy stood. This tells a follower from a painter. */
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

/** Describes one team to the network, and remembers what the view leaves out: how the team has been moving. */
export class TeamFeatures {
  private before: Point[] = [];
  private enemiesBefore = new Set<number>();
  private following = 0;

  constructor(private readonly colour: typeof Paint.Mine | typeof Paint.Theirs) {}

  /** Fills this team's half of every square's channels. Call it once on every tick. */
  describe(view: ToonSplatView, channels: Float64Array): void {
    const { size } = view;
    const mine = this.colour === Paint.Mine;
    const [team, enemies] = mine ? [view.mine, view.theirs] : [view.theirs, view.mine];
    const startOf = (square: number) => square * CHANNELS + (mine ? 0 : CHANNELS / 2);
    const squares = team.map((botlet) => toSquare(botlet, size));

    const follows = squares.filter((square) => this.enemiesBefore.has(square)).length;
    this.following += 0.1 * (follows / team.length - this.following);

    const counts = new Float64Array(size * size);
    for (const square of squares) counts[square]++;
    const paint = counts.map((_, square) => +(view.board[square] === this.colour));
    const nearest = fade(counts.map(Math.sign), size, FADE, "max");
    const density = fade(counts.slice(), size, FADE, "sum");
    const paintNearby = fade(paint.slice(), size, FADE, "sum");
    const share = paint.reduce((total, one) => total + one) / paint.length;
    // The network has only met teams of 8, so a larger one is made to look no denser.
    const dilution = Math.min(1, 8 / team.length);
    const endgame = 0.9 ** (view.ticks - view.tick);
    const nearness = Array.from({ length: size }, (_, steps) => FADE ** steps);

    for (let square = 0; square < paint.length; square++) {
      const at = startOf(square);
      const x = square % size;
      const y = (square - x) / size;
      channels[at + Channel.paint] = paint[square];
      channels[at + Channel.crowd] = counts[square] === 0 ? 0 : 4 - 4 / 2 ** counts[square];
      channels[at + Channel.nearest] = nearest[square];
      channels[at + Channel.density] = 0.4 * dilution * density[square];
      channels[at + Channel.paintNearby] = 0.06 * paintNearby[square];
      channels[at + Channel.share] = share;
      channels[at + Channel.following] = this.following;
      channels[at + Channel.endgame] = endgame;
      channels.fill(0, at + Channel.heading, at + Channel.wall);
      channels[at + Channel.wall] = nearness[size - 1 - x];
      channels[at + Channel.wall + 1] = nearness[size - 1 - y];
      channels[at + Channel.wall + 2] = nearness[x];
      channels[at + Channel.wall + 3] = nearness[y];
    }
    this.before.forEach((from, botlet) => {
      const to = team[botlet];
      const move = MOVES.findIndex(({ x, y }) => from.x + x === to.x && from.y + y === to.y);
      if (move !== STAY) channels[startOf(squares[botlet]) + Channel.heading + move] = 1;
    });

    this.before = team.map(({ x, y }) => ({ x, y }));
    this.enemiesBefore = new Set(enemies.map((botlet) => toSquare(botlet, size)));
  }
}
