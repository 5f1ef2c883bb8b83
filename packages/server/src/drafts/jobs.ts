import { gzipSync } from "node:zlib";
import { buildCppText, isBotsFault } from "@arena/runner/internal";
import { loadGame, threadData, untilClosed } from "../threads/worker";
import type { DraftBuild } from "./routes";

const MAX_MESSAGES_LENGTH = 20_000;
/** Only a vast table of constants makes a larger one. */
const MAX_MODULE_BYTES = 8 * 2 ** 20;

export async function buildDraft(text: string): Promise<DraftBuild> {
  await loadGame();
  try {
    const { module, warnings } = await untilClosed((signal) =>
      buildCppText({ ...threadData.run, signal }, text),
    );
    if (module.length > MAX_MODULE_BYTES)
      return {
        module: null,
        messages: "It is too large for the editor, at more than 8 MB once it is built.",
      };
    return { module: gzipSync(module).toString("base64"), messages: warnings.slice(0, MAX_MESSAGES_LENGTH) };
  } catch (error) {
    if (!isBotsFault(error)) throw error;
    return { module: null, messages: error.message.replace(/^it /, "It ").slice(0, MAX_MESSAGES_LENGTH) };
  }
}
