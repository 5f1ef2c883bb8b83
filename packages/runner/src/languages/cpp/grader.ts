// The kit's file that has `main` and speaks the protocol.
import { join, posix } from "node:path";
import { hashOf } from "../../system/hash";
import { writeStaged } from "../../system/staging";
import { compile } from "../compile";
import type { BuildContext } from "../driver";
import { isBotsFault, machineFault } from "../errors";
import { textOf } from "../snapshot";
import type { Tool } from "../toolchain";
import { cppIncludes } from "./sources";

export const GRADER = "grader.cpp";

/**
 * The grader and the headers that it includes, by name. It is empty if there is no grader.
 *
 * @param read - Gives a file that lies beside the bot's main source.
 */
export function graderFiles(
  gameName: string,
  read: (name: string) => Uint8Array | undefined,
): Map<string, Uint8Array> {
  const found = new Map<string, Uint8Array>();
  const names = new Set([GRADER]);
  for (const name of names) {
    const content = read(name);
    if (!content) continue;
    found.set(name, content);
    const text = textOf(content);
    for (const header of cppIncludes(text)) names.add(posix.basename(header));
    if (text.includes(`<${gameName}.h>`)) names.add(`${gameName}.h`);
  }
  return found;
}

/** The grader takes longer than most bots, so it is compiled once: alone, where no bot's header can reach it. */
export function compileGrader(
  files: ReadonlyMap<string, Uint8Array>,
  { version, needs, words }: Tool,
  botContext: BuildContext,
): Promise<string> {
  const hash = hashOf([...files].flat());
  return botContext.once(`grader ${hash}`, async (context) => {
    const home = join(context.sharedFolder, `grader-${hash.slice(0, 16)}`);
    for (const [name, content] of files) writeStaged(join(home, name), content);
    const path = join(home, "grader.o");
    await compile(context, {
      path,
      cacheKey: [hash, version, ...words],
      plan: () => ({ words: [...words, "-I.", "-c", GRADER], needs }),
    }).catch((error) => {
      throw isBotsFault(error) ? machineFault(`the game's own ${GRADER}: ${error.message}`) : error;
    });
    return path;
  });
}
