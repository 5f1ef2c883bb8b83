import { type BouldersSettings, bouldersRules, type GameResult, resolveGame } from "@arena/boulders-core";
import { type Pair, type Replay, resolveSettings, stepReplay } from "@arena/game";
import { bySeat, readAction } from "@arena/game/internal";

/** One game of a match. */
export interface Round extends GameResult {
  game: number;
  stake: number;
  moves: Pair<number>;
  /** Before the game. */
  sticks: Pair<number>;
}

/** A sound Boulders replay as arrays by game, so that any game is found at once. */
export class History {
  readonly settings: BouldersSettings;
  readonly moves: Pair<Int32Array>;
  /** These three hold the state before each game, and at the end. */
  readonly points: Pair<Int32Array>;
  readonly sticks: Pair<Int32Array>;
  readonly stakes: Int32Array;

  constructor(readonly replay: Replay) {
    const column = (): Int32Array => new Int32Array(replay.turns + 1);
    this.settings = resolveSettings(bouldersRules, replay.settings);
    this.moves = bySeat((seat) =>
      Int32Array.from(replay.players[seat].actions, (action) => readAction(bouldersRules, action) as number),
    );
    this.points = bySeat(column);
    this.sticks = bySeat(column);
    this.stakes = column();
    const view = bouldersRules.createView(this.settings);
    stepReplay(bouldersRules, replay, (state, game) => {
      bouldersRules.fillView(state, 0, view);
      this.points[0][game] = view.myPoints;
      this.points[1][game] = view.theirPoints;
      this.sticks[0][game] = view.mySticks;
      this.sticks[1][game] = view.theirSticks;
      this.stakes[game] = view.stake;
    });
  }

  round(game: number): Round {
    const moves = bySeat((seat) => this.moves[seat][game]);
    const sticks = bySeat((seat) => this.sticks[seat][game]);
    return { ...resolveGame(moves[0], moves[1], sticks), game, stake: this.stakes[game], moves, sticks };
  }

  gamesWhere(test: (game: number) => boolean): number[] {
    const games: number[] = [];
    for (let game = 0; game < this.replay.turns; game++) if (test(game)) games.push(game);
    return games;
  }

  /** The lowest stake that counts as big: one reached in at most 1% of the games, where the match has such. */
  bigStake(): number {
    const sorted = this.stakes.slice(0, this.replay.turns).sort();
    const common = sorted[Math.floor(sorted.length * 0.99)] ?? 1;
    return Math.max(2, Math.min(common + 1, sorted.at(-1) ?? 1));
  }
}
