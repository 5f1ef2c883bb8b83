import { Mode, ToonSplatBot, type ToonSplatView } from "@arena/bot-sdk";

/** Sends each botlet to a random square, and to another when it gets there. */
export default class Wanderer extends ToonSplatBot {
  override tick(view: ToonSplatView): void {
    for (let botlet = 0; botlet < view.botlets; botlet++) {
      if (view.queues[botlet].length > 0) continue;
      this.move(botlet, this.random.int(view.size), this.random.int(view.size), Mode.Random);
    }
  }
}
