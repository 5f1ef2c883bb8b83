import { readFileSync } from "node:fs";
import { meterProgram } from "@arena/wasm";
import { writeStaged } from "../system/staging";
import { wasmVersion } from "../system/wasm-version";
import { throughCache } from "./build-step";
import type { BuildContext, CopiedBot, LanguageDriver, Launch } from "./driver";
import { holdsKit } from "./kit-sources";
import { launchAsWasm } from "./wasm-launch";

/** Meters a WASI command, whatever counting it may seem to have of its own, and starts it as this bot. `inTurns` is for `meterProgram`. */
export async function launchModule(
  path: string,
  bot: CopiedBot,
  context: BuildContext,
  inTurns = false,
): Promise<Launch> {
  const [original, version] = [readFileSync(path), wasmVersion()];
  const module = `${bot.home}-metered.wasm`;
  context.cachedFiles.push(module);
  await throughCache(context, ["metered", version, String(inTurns), original], module, async () => {
    writeStaged(module, meterProgram(original, inTurns));
    return {};
  });
  const launch = launchAsWasm(bot, context, { runtime: "program", module });
  return { ...launch, outside: { settings: [version], reportsReads: true } };
}

const build = (bot: CopiedBot, context: BuildContext): Promise<Launch> =>
  launchModule(bot.main, bot, context);

/** A .wasm file. It runs in WebAssembly's sandbox at every level of isolation. */
export const wasmModule: LanguageDriver = {
  name: "wasm",
  endings: [],
  collect: ({ game, main, files }) => ({ usesKit: holdsKit(game, files.add(main)) }),
  build,
  buildForWasm: build,
};
