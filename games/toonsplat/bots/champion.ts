import { FastLayers } from "./champion/fast-layers";
import { Outlook } from "./champion/outlook";
import { Search } from "./champion/search";
import { TRAINED as VALUE } from "./champion/trained-value";
import { Features } from "./network/features";
import { drawSteps, NetworkBot, type StepChooser } from "./network/network-bot";
import { MoveRatings } from "./network/ratings";
import type { Scene } from "./network/scene";
import { TRAINED as POLICY } from "./network/trained-policy";
import { parsePolicy, parseValue } from "./network/weights";

/** Runs of the value network on each tick. A count, unlike a time limit, lets a seed reproduce the match. */
const FORECASTS = 24;
/** A board with more squares than this gets fewer forecasts, so that a tick takes no longer. */
const USUAL_SQUARES = 100;
/** How many guesses are made at the enemy's next steps. */
const REPLIES = 4;
/** How freely those guesses stray from what the policy would do in the enemy's place. */
const REPLY_TEMPERATURE = 0.5;

function loadNetworks() {
  const weights = parsePolicy(POLICY);
  const { board, critic } = parseValue(VALUE);
  return {
    weights,
    policyLayers: new FastLayers(weights.board),
    valueLayers: new FastLayers(board, [critic]),
  };
}

/** Matches share these, since a browser allows only so many WebAssembly memories. They hold nothing about a match. */
let networks: ReturnType<typeof loadNetworks> | undefined;

/** The bot to beat. It starts from `veteran`'s move, and improves it by a search. docs/toonsplat-strategy.md tells how. */
export default class Champion extends NetworkBot {
  protected prepare(scene: Scene): StepChooser {
    networks ??= loadNetworks();
    const { weights, policyLayers, valueLayers } = networks;
    const { size } = scene.position;
    const features = new Features(size);
    const mine = this.myRatings(weights, scene);
    const theirs = new MoveRatings(weights, scene, 1);
    const search = new Search(scene, mine, new Outlook(valueLayers, size));
    const forecasts = FORECASTS * Math.min(1, USUAL_SQUARES / size ** 2);
    return () => {
      const channels = features.describe(scene);
      policyLayers.run(channels, size);
      mine.look(channels);
      theirs.look(channels);
      const replies = Array.from({ length: REPLIES }, () =>
        drawSteps(theirs, REPLY_TEMPERATURE, this.random),
      );
      return search.improve(this.drawMySteps(mine), replies, forecasts);
    };
  }
}
