import { distance, Mode, Paint, ToonSplatBot, type ToonSplatView, toPoint } from "@arena/bot-sdk";

/** Greedy: each botlet heads for the nearest square worth painting that no teammate is heading for. */
export default class Painter extends ToonSplatBot {
  override tick(view: ToonSplatView): void {
    const wanted = [...view.board].flatMap((paint, square) =>
      paint === Paint.Mine ? [] : { ...toPoint(square, view.size), paint },
    );
    for (let botlet = 0; botlet < view.botlets && wanted.length > 0; botlet++) {
      let best = 0;
      let lowestCost = Infinity;
      wanted.forEach((square, index) => {
        // Among equally near squares the enemy's come first, since taking one also costs them a point.
        const cost = distance(view.mine[botlet], square) + (square.paint + this.random.next()) / 2;
        if (cost < lowestCost) [best, lowestCost] = [index, cost];
      });
      const [target] = wanted.splice(best, 1);
      this.cancelAllOperations(botlet);
      this.move(botlet, target.x, target.y, Mode.Random);
    }
  }
}
