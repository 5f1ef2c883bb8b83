import { Features } from "./network/features";
import { runLayers } from "./network/layer";
import { NetworkBot, type StepChooser } from "./network/network-bot";
import type { Scene } from "./network/scene";
import { TRAINED } from "./network/trained-policy";
import { parsePolicy } from "./network/weights";

/** Plays the moves that a neural network prefers, without looking ahead. docs/toonsplat-strategy.md tells how. */
export default class Veteran extends NetworkBot {
  protected prepare(scene: Scene): StepChooser {
    const { size } = scene.position;
    const weights = parsePolicy(TRAINED);
    const features = new Features(size);
    const ratings = this.myRatings(weights, scene);
    return () => {
      const channels = features.describe(scene);
      runLayers(weights.board, channels, size);
      ratings.look(channels);
      return this.drawMySteps(ratings);
    };
  }
}
