import { readdirSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { InputError } from "@arena/game";
import { isFile } from "@arena/support/files";
import { bundle } from "../../system/bundles/bundle";
import { withInlineMap } from "../../system/bundles/source-maps";
import { cleanEnvironment, NODE_WORDS } from "../../system/child-processes";
import { runTool } from "../../system/run-tool";
import { withScratchFolder } from "../../system/scratch-folder";

/** What {@link runUnitTests} takes. */
export interface UnitTestOptions {
  /** The test files. The default is every `*.test.ts` and `*.test.js` in `cwd`. */
  files?: readonly string[];
  /** The folder that relative paths start from. The default is the process's working directory. */
  cwd?: string;
  /** Stops the tests. */
  signal?: AbortSignal;
  /** Hears the test runner's report as it is written. */
  onOutput(text: string): void;
}

/**
 * Runs a bot's tests under `node:test`, bundled as the bot is, so they need no installation and may be TypeScript.
 *
 * @returns Whether all of them passed.
 */
export async function runUnitTests(options: UnitTestOptions): Promise<boolean> {
  const { signal, onOutput } = options;
  const cwd = resolve(options.cwd ?? ".");
  const files = options.files?.length
    ? options.files
    : readdirSync(cwd).filter((name) => /\.test\.[cm]?[jt]s$/.test(name));
  if (files.length === 0)
    throw new InputError(
      "there is no *.test.ts or *.test.js file here. Name the tests to run.",
      "bad-option",
    );
  return withScratchFolder(async (folder) => {
    const built: string[] = [];
    for (const [index, file] of files.entries()) {
      if (!isFile(resolve(cwd, file))) throw new InputError(`${file}: there is no such file.`, "bad-option");
      built.push(join(folder, `${index}-${basename(file).replace(/[^\w.-]/g, "_")}.cjs`));
      writeFileSync(
        built[index],
        withInlineMap(await bundle({ specifier: resolve(cwd, file), folder: cwd }), cwd),
      );
    }
    const words = [...NODE_WORDS, "--enable-source-maps", "--test", "--test-reporter=spec", ...built];
    const relay = (text: string): boolean => {
      onOutput(text);
      return true;
    };
    const { code } = await runTool(
      { words, cwd, env: cleanEnvironment() },
      { signal, onOutput: relay, onErrorOutput: relay },
    );
    return code === 0;
  });
}
