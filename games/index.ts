import { capitalise } from "@arena/support/text";
import boulders from "./boulders/manifest";
import type { Manifest } from "./manifest";
import toonsplat from "./toonsplat/manifest";

export {
  type Encoding,
  type Episode,
  type EpisodeAgainstBot,
  type Observations,
  type RecordingEpisode,
  sizeOf,
} from "./encoding";
export type { Manifest };

/** The built-in games, in the order in which they are offered. */
export const MANIFESTS: readonly Manifest[] = [boulders, toonsplat];

/** A game's name as people write it, whether or not it is built in. */
export function gameTitle(name: string): string {
  return MANIFESTS.find((game) => game.name === name)?.title ?? capitalise(name);
}
