// Other people's bots are confined without being asked.
import { resolve } from "node:path";
import { endingOf, isFolder } from "@arena/support/files";
import { type EntryGroup, findBots } from "../../entries/find";
import { Bubblewrap } from "../../system/sandbox/bubblewrap";
import { withScratchFolder } from "../../system/scratch-folder";
import { checkRunOptions, notify, type RunOptions } from "./options";

/** The level for other people's code: bubblewrap where it works, since that runs every language. */
export function safeIsolation(signal?: AbortSignal): Promise<"sandbox" | "wasm"> {
  return withScratchFolder((folder) => Bubblewrap.open(folder, signal)).then(
    () => "sandbox",
    (error) => {
      if (Object(error).code !== "no-sandbox") throw error;
      return "wasm";
    },
  );
}

const CONFINEMENTS = {
  sandbox: "The bots are confined by bubblewrap.",
  wasm: "The bots are confined as WebAssembly, since bubblewrap does not work here.",
};

async function holdsStrangers(options: RunOptions, groups: readonly EntryGroup[]): Promise<boolean> {
  const mayHoldMany = (entry: string): boolean =>
    /[*?]|\.zip|^git:/i.test(entry) || isFolder(resolve(options.cwd ?? ".", entry));
  if (!groups.some(({ entries }) => entries.some(mayHoldMany))) return false;
  const { bots, hasFolderOfBots } = await findBots(await checkRunOptions(options), groups);
  return (
    hasFolderOfBots ||
    bots.some(({ location }) => location.kind === "file" && endingOf(location.path) === ".zip")
  );
}

/**
 * The options with a safe isolation, if they name none, and any entry is a folder of bots, a pattern or a zip. Files
 * that are named one by one are taken to be the user's own.
 */
export async function withSafeDefault<Options extends RunOptions>(
  options: Options,
  groups: readonly EntryGroup[],
): Promise<Options> {
  if (options.isolation !== undefined || !(await holdsStrangers(options, groups))) return options;
  const isolation = await safeIsolation(options.signal);
  notify(options, "confined", CONFINEMENTS[isolation]);
  return { ...options, isolation };
}
