import boulders from "./boulders/manifest";
import type { Manifest } from "./manifest";
import toonsplat from "./toonsplat/manifest";

export { type Encoding, type Episode, sizeOf } from "./encoding";
export type { Manifest };

/** The built-in games, in the order in which they are offered. */
export const MANIFESTS: readonly Manifest[] = [boulders, toonsplat];
