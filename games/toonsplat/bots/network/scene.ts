import { Position, type ToonSplatView } from "@arena/bot-sdk";

/** 0 for my team and 1 for theirs. */
export type Side = 0 | 1;

/** Both sides, mine first. */
export const SIDES = [0, 1] as const;

/** How much of the latest tick goes into a team's habit of following. */
const FOLLOW_RATE = 0.1;

/** A position, and what it leaves out: how each team has been moving. */
export class Scene {
  readonly position: Position;
  /** By side, the square of each botlet. */
  readonly teams: readonly [Int16Array, Int16Array];
  /** The same, one tick earlier. */
  readonly before: readonly [Int16Array, Int16Array];
  /** By side, the share of recent steps that went where an enemy stood. This tells a follower from a painter. */
  readonly following = [0, 0];

  /** The start of a match with the settings of this view or position. */
  constructor(settings: ToonSplatView | Position) {
    this.position = new Position(settings);
    this.teams = [this.position.mine, this.position.theirs];
    this.before = [this.position.mine.slice(), this.position.theirs.slice()];
  }

  /** Catches up with the real match. Call it once on every tick. */
  observe(view: ToonSplatView): void {
    for (const side of SIDES) this.before[side].set(this.teams[side]);
    this.position.load(view);
    this.rememberSteps(this);
  }

  /** Becomes what `earlier` would be after one tick with these steps. */
  imagine(earlier: Scene, mine: Int16Array, theirs: Int16Array): void {
    for (const side of SIDES) this.before[side].set(earlier.teams[side]);
    this.position.copyFrom(earlier.position).step(mine, theirs);
    this.rememberSteps(earlier);
  }

  private rememberSteps({ following }: Scene): void {
    for (const side of SIDES) {
      const team = this.teams[side];
      const follows = team.filter((square) => this.before[1 - side].includes(square)).length;
      this.following[side] = following[side] + FOLLOW_RATE * (follows / team.length - following[side]);
    }
  }
}
