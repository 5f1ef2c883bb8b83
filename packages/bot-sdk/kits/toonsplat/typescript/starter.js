import { distance, Mode, Paint, ToonSplatBot, toPoint } from "@arena/bot-sdk";

// Your botlets start at (0, 0) and paint the squares that they stand on.
// On every tick, each square in your colour scores a point.
export default class MyBot extends ToonSplatBot {
  /** @param {import("@arena/bot-sdk").ToonSplatView} view */
  tick(view) {
    const squares = Array.from(view.board, (_, index) => toPoint(index, view.size));
    const wanted = this.random.shuffled(squares.filter(({ x, y }) => view.paintAt(x, y) !== Paint.Mine));

    // Each botlet heads for the nearest square that is not ours and that no teammate has taken.
    // Taking one of their squares gains twice as much as an empty one. Can you make use of that?
    view.mine.forEach((here, botlet) => {
      const target = wanted.sort((a, b) => distance(here, a) - distance(here, b)).shift();
      if (!target) return;
      this.cancelAllOperations(botlet);
      this.move(botlet, target.x, target.y, Mode.Random);
    });
  }
}
