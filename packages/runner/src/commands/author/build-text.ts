import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readOneBot } from "../../entries/read-entries";
import { BotBuilder } from "../../execute/bot-builder";
import { kitFileOf } from "../../games/kits";
import { brokenBot, rewording } from "../../languages/errors";
import type { WasmBot } from "../../languages/wasm-launch";
import { writeStaged } from "../../system/staging";
import { checkRunOptions, type RunOptions } from "../run/options";

/**
 * Builds one file of C++ on its game's kit, as it is built under the isolation "wasm". None of its code runs, and the
 * cache keeps nothing of it.
 *
 * @returns Its metered module, which is played in turns, and the compiler's warnings.
 * @throws An `InputError` with the code "broken-bot" if the text is at fault.
 */
export async function buildCppText(
  options: RunOptions,
  text: string,
): Promise<{ module: Uint8Array; warnings: string }> {
  const { signal = new AbortController().signal } = options;
  const { config, game } = await checkRunOptions({ ...options, isolation: "wasm" });
  const builder = await BotBuilder.open(game, config, { signal });
  try {
    const cwd = join(builder.folder, "text");
    writeStaged(join(cwd, "bot.cpp"), text);
    const { snapshot } = await readOneBot({ game, cwd, sandboxed: true }, "./bot.cpp").catch(
      rewording((reason) => reason.replace(/^\.\/bot\.cpp: /, "")),
    );
    if (!snapshot.usesKit)
      throw brokenBot(`it must have the line #include "${kitFileOf(game.package, "cpp", config.gameName)}".`);
    const { bot, remove } = await builder.build(snapshot, signal);
    const launch: WasmBot & { runtime: "program" } = JSON.parse(readFileSync(bot.wasm as string, "utf8"));
    const module = readFileSync(launch.module);
    remove();
    return { module, warnings: bot.warnings ?? "" };
  } finally {
    await builder.close();
  }
}
