/**
 * Where this package's self-contained files are, for a runner. Bots never import this.
 *
 * @module @arena/bot-sdk/node
 */
import { fileURLToPath } from "node:url";

/** The folder of starter bots and kit files, laid out as `GAME/LANGUAGE/FILE`. */
export const kitsFolder: string = fileURLToPath(new URL("../dist/kits", import.meta.url));

/** The folder of the SDK as one module (`index.js`) and one declaration file (`index.d.ts`). */
export const standaloneFolder: string = fileURLToPath(new URL("../dist/standalone", import.meta.url));
