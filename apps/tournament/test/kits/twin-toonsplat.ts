// One strategy in three languages. It uses every part of the view, the generator, a parameter and drawings.
import { distance, Mode, neighbours, Paint, ToonSplatBot, type ToonSplatView } from "@arena/bot-sdk";

export default class Twin extends ToonSplatBot {
  restless = this.param("restless", 0.1, 0, 1);

  override init(view: ToonSplatView): void {
    for (let botlet = 0; botlet < view.botlets; botlet++) {
      this.move(botlet, this.random.int(view.size), view.size - 1, Mode.Random);
    }
  }

  override tick(view: ToonSplatView): void {
    this.log("lead", view.myScore - view.theirScore, "with", view.ticks - view.tick);
    for (const [botlet, here] of view.mine.entries()) {
      const queue = view.queues[botlet];
      if (this.random.chance(this.restless)) {
        const rival = this.random.pick(view.theirs);
        this.cancelAllOperations(botlet);
        this.move(botlet, rival.x, rival.y, Mode.VerticalFirst);
        this.drawLine(here, rival, "red");
        this.drawLabel(rival, distance(here, rival));
      } else if (queue.length < 2) {
        const next = this.random.pick(neighbours(queue[0] ?? here, view.size));
        if (view.paintAt(next.x, next.y) === Paint.Mine) this.drawSquare(next);
        else this.move(botlet, next.x, next.y, queue[0]?.mode ?? Mode.HorizontalFirst);
      }
    }
  }
}
