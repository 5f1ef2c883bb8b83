import { ToonSplatBot, type ToonSplatView } from "@arena/bot-sdk";
import { PathPlanner } from "./paths/planner";

/** Gives each botlet the best short path. Its weights are parameters, so it is a good bot to try `arena tune` on. */
export default class Pathfinder extends ToonSplatBot {
  private readonly planner = new PathPlanner(this);

  override tick(view: ToonSplatView): void {
    this.planner.chooseSteps(view).forEach(({ x, y }, botlet) => {
      this.move(botlet, x, y);
    });
  }
}
