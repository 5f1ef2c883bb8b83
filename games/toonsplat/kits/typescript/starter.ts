import { distance, Mode, Paint, type Point, ToonSplatBot, type ToonSplatView } from "@arena/bot-sdk";

// Your botlets paint the squares that they stand on.
// On each tick, every square of yours scores a point.
export default class MyBot extends ToonSplatBot {
  tick(view: ToonSplatView): void {
    // List the squares that are not ours yet.
    const squares: Point[] = [];
    for (let y = 0; y < view.size; y++) {
      for (let x = 0; x < view.size; x++) {
        if (view.paintAt(x, y) !== Paint.Mine) squares.push({ x, y });
      }
    }
    const wanted = this.random.shuffled(squares);

    // Send each botlet to the nearest one that is free.
    // Their squares gain twice as much as empty ones.
    // Can you make use of that?
    for (let botlet = 0; botlet < view.botlets; botlet++) {
      const here = view.mine[botlet];
      wanted.sort((a, b) => distance(here, a) - distance(here, b));
      const target = wanted.shift();
      if (!target) break;
      this.cancelAllOperations(botlet);
      this.move(botlet, target.x, target.y, Mode.Random);
    }
  }
}
