import { distance, Mode, ToonSplatBot, type ToonSplatView } from "@arena/bot-sdk";

/** Pairs each botlet with an enemy. One step behind it, a botlet repaints a square on every tick. */
export default class Follower extends ToonSplatBot {
  override tick(view: ToonSplatView): void {
    const pairs = view.mine.flatMap((me, botlet) =>
      view.theirs.map((them, enemy) => ({ botlet, enemy, steps: distance(me, them) })),
    );
    const busy = new Set<number>();
    const followed = new Set<number>();
    for (const { botlet, enemy } of pairs.sort((a, b) => a.steps - b.steps)) {
      if (busy.has(botlet) || followed.has(enemy)) continue;
      busy.add(botlet);
      followed.add(enemy);
      this.cancelAllOperations(botlet);
      this.move(botlet, view.theirs[enemy].x, view.theirs[enemy].y, Mode.Random);
    }
  }
}
