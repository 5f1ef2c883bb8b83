import type { Game, Settings } from "@arena/game";
import { HostObjects } from "./host-objects";
import { BotScript, VmContext } from "./vm-context";

const MAX_KEPT_SCRIPTS = 48;
/** Changing one of V8's flags makes Node's own modules slower to load, so a run of a few matches does without. */
const CONTEXTS_BEFORE_TUNING = 16;

/**
 * Optimised code goes with its context, and much of it would be ready only as the match ends. Having V8 wait about five
 * times as long before it optimises saves a third of the processor time of a tournament.
 */
function optimiseLater(): void {
  const { setFlagsFromString }: typeof import("node:v8") = require("node:v8");
  const isNode20 = process.version.startsWith("v20.");
  setFlagsFromString(isNode20 ? "--interrupt-budget=600000" : "--invocation-count-for-turbofan=15000");
}

/** Makes a pool process's contexts. */
export class ContextMaker {
  readonly hostObjects: HostObjects;
  /** By bundle, with the one that was used last at the end. */
  readonly #scripts = new Map<string, BotScript>();
  #made = 0;

  constructor(game: Game, settings: Settings) {
    this.hostObjects = new HostObjects(game, settings);
  }

  make(bundle: string): VmContext {
    if (++this.#made === CONTEXTS_BEFORE_TUNING) optimiseLater();
    const script = this.#scripts.get(bundle) ?? new BotScript(bundle);
    this.#scripts.delete(bundle);
    this.#scripts.set(bundle, script);
    if (this.#scripts.size > MAX_KEPT_SCRIPTS)
      this.#scripts.delete(this.#scripts.keys().next().value as string);
    return new VmContext(script, this.hostObjects);
  }
}
