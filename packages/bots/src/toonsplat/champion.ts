import { ToonSplatBot, type ToonSplatView } from "@arena/bot-sdk";
import { Policy } from "./champion/policy";
import { PathPlanner } from "./paths/planner";

/** The network's work grows with the squares. On larger boards a cheap planner plays instead. */
const LARGEST_FOR_NETWORK = 24;

/** The bot to beat: a neural network that learnt by playing. docs/toonsplat-strategy.md tells how. */
export default class Champion extends ToonSplatBot {
  private readonly policy = new Policy(this);
  private readonly planner = new PathPlanner(this);

  override tick(view: ToonSplatView): void {
    const chooser = view.size <= LARGEST_FOR_NETWORK ? this.policy : this.planner;
    chooser.chooseSteps(view).forEach(({ x, y }, botlet) => {
      this.move(botlet, x, y);
    });
  }
}
