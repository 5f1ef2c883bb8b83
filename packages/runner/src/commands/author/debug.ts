import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "@arena/game";
import { remove } from "@arena/support/files";
import { folderOf } from "../../entries/take-snapshot";
import type { DebugCommand } from "../../languages/driver";
import { driverNamed } from "../../languages/drivers";
import { withRecordedSeat } from "./recorded-seat";
import type { RerunOptions } from "./rerun";

/** What {@link prepareDebugging} takes. */
export interface DebugOptions
  extends Pick<RerunOptions, "game" | "cwd" | "signal" | "replay" | "bot" | "seat"> {
  /** Where to leave the build and its input. It must be new, empty, or from an earlier call. */
  folder: string;
}

const INPUT_FILE = "arena-input.txt";

/** Empties a folder of an earlier build. Anybody else's files are refused, not removed. */
function claimFolder(folder: string, shownAs: string): void {
  mkdirSync(folder, { recursive: true });
  const names = readdirSync(folder);
  if (names.length > 0 && !names.includes(INPUT_FILE)) {
    throw new InputError(
      `${shownAs} holds other files. Name a new folder for the debugging build.`,
      "file-exists",
    );
  }
  for (const name of names) {
    if (/^(runtime|bot-\d+(-output)?)$/.test(name)) remove(join(folder, name));
  }
  writeFileSync(join(folder, INPUT_FILE), "");
}

/** Builds a bot for a debugger and saves what one seat saw as its input. None of the bot's code runs. */
export async function prepareDebugging(options: DebugOptions): Promise<DebugCommand> {
  const folder = resolve(options.cwd ?? ".", options.folder);
  const inputFile = join(folder, INPUT_FILE);
  claimFolder(folder, options.folder);
  return withRecordedSeat({ ...options, debugFolder: folder }, async ({ bot, location, input }) => {
    writeFileSync(inputFile, `${input.join("\n")}\n`);
    const target = { launch: bot, sourceFolder: folderOf(location), inputFile };
    return driverNamed(bot.driver).debug?.(target) ?? { words: bot.command.words, input: inputFile };
  });
}
