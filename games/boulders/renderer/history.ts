import { type BouldersSettings, bouldersRules, type GameResult, resolveGame } from "@arena/boulders-core";
import { type Pair, type Replay, resolveSettings, type Seat, stepReplay } from "@arena/game";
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
  /** The game in which a seat made sure of the match, if one did. */
  decided: { game: number; seat: Seat } | null = null;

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
      const seat = bouldersRules.winner?.(state) ?? null;
      if (seat !== null) this.decided ??= { game: game - 1, seat };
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

  /** Whether a seat spends a stick in a game. A dud spends none. */
  lights(game: number, seat: Seat): boolean {
    return this.sticks[seat][game + 1] < this.sticks[seat][game];
  }

  /** The games in which most was won, from the biggest down. A stake that never rose does not count. */
  biggestWins(count: number): Round[] {
    const paid = (game: number): number =>
      this.points[0][game + 1] - this.points[0][game] + this.points[1][game + 1] - this.points[1][game];
    return this.gamesWhere((game) => paid(game) > 1)
      .sort((a, b) => paid(b) - paid(a))
      .slice(0, count)
      .map((game) => this.round(game));
  }
}
