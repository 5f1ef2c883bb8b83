import { ToonSplatBot, type ToonSplatView, toPoint } from "@arena/bot-sdk";
import { PathPlanner } from "../paths/planner";
import { Policy } from "./policy";
import { Scene } from "./scene";
import { LARGEST_SIZE } from "./shape";

/** Gives the next square for each of my botlets. It is called once on every tick. */
export type StepChooser = () => Int16Array;

/** What `veteran` and `champion` share: their parameters, and a planner for boards too large for a network. */
export abstract class NetworkBot extends ToonSplatBot {
  private readonly policy = new Policy(this);
  private readonly planner = new PathPlanner(this);
  private network?: { scene: Scene; chooseSteps: StepChooser };

  /** Gets ready to play. `scene` will follow the match. */
  protected abstract prepare(scene: Scene, policy: Policy): StepChooser;

  override init(view: ToonSplatView): void {
    if (view.size > LARGEST_SIZE) return;
    const scene = new Scene(view);
    this.network = { scene, chooseSteps: this.prepare(scene, this.policy) };
  }

  override tick(view: ToonSplatView): void {
    const { network } = this;
    network?.scene.observe(view);
    const steps = network
      ? Array.from(network.chooseSteps(), (square) => toPoint(square, view.size))
      : this.planner.chooseSteps(view);
    steps.forEach(({ x, y }, botlet) => {
      this.move(botlet, x, y);
    });
  }
}
