import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError } from "@arena/game";
import type { Place } from "../entries/find";
import { type RerunOptions, withBuiltBot } from "./rerun";
import { withInlineMap } from "./source-map";

/** What {@link prepareDebugging} takes. */
export interface DebugOptions
  extends Pick<RerunOptions, "game" | "cwd" | "signal" | "replay" | "bot" | "seat"> {
  /** Where to leave the build and its input. It must be new, empty, or from an earlier call. */
  folder: string;
}

/** How to start a debugger on what {@link prepareDebugging} has left. */
export interface DebugCommand {
  /** The program and its arguments. */
  words: string[];
  /** A file to redirect into its standard input, or null if it finds its input by itself. */
  input: string | null;
}

const INPUT_FILE = "arena-input.txt";

/** pdb and a bot both want standard input. This keeps the terminal for pdb, and gives the bot the recording. */
function pythonDebugger(main: string, inputFile: string): string {
  return `import os, pdb, runpy, sys, traceback

BOT = ${JSON.stringify(main)}
INPUT = ${JSON.stringify(inputFile)}
keyboard, screen = open(os.dup(0)), open(os.dup(1), "w", buffering=1)
os.dup2(os.open(INPUT, os.O_RDONLY), 0)
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
sys.path[0] = os.path.dirname(BOT)
debugger = pdb.Pdb(stdin=keyboard, stdout=screen)
sys.breakpointhook = lambda: debugger.set_trace(sys._getframe(1))
try:
    runpy.run_path(BOT, run_name="__main__")
except Exception as error:
    traceback.print_exc(limit=-1, file=screen)
    debugger.reset()
    debugger.interaction(None, error.__traceback__)
`;
}

/** Empties a folder of an earlier build. Anybody else's files are refused, not removed. */
function claimFolder(folder: string, shownAs: string): void {
  mkdirSync(folder, { recursive: true });
  const names = readdirSync(folder);
  if (names.length > 0 && !names.includes(INPUT_FILE)) {
    throw new InputError(`${shownAs} holds other files. Name a new folder for the debugging build.`);
  }
  for (const name of names) {
    if (/^(runtime|[\da-f]{8}(-output)?)$/.test(name)) rmSync(join(folder, name), { recursive: true });
  }
  writeFileSync(join(folder, INPUT_FILE), "");
}

/** Points a bundle's stack traces and breakpoints at the author's own files. */
function mapToSources(bundle: string, place: Place): void {
  if (place.kind !== "file" && place.kind !== "folder") return;
  const [code, map] = [bundle, `${bundle}.map`].map((path) => readFileSync(path, "utf8"));
  writeFileSync(
    bundle,
    withInlineMap({ code, map }, place.kind === "file" ? dirname(place.path) : place.path),
  );
}

/** Builds a bot for a debugger and saves what one seat saw as its input. None of the bot's code runs. */
export async function prepareDebugging(options: DebugOptions): Promise<DebugCommand> {
  const folder = resolve(options.cwd ?? ".", options.folder);
  const inputFile = join(folder, INPUT_FILE);
  claimFolder(folder, options.folder);
  return withBuiltBot(options, folder, async ({ bot, launch, input }) => {
    writeFileSync(inputFile, `${input.join("\n")}\n`);
    const [program, ...args] = launch.command.words;
    if (launch.bundle) {
      mapToSources(launch.bundle, bot.place);
      return { words: [program, "--inspect-brk", ...args], input: inputFile };
    }
    if (bot.snapshot.language === "python") {
      writeFileSync(join(folder, "debug.py"), pythonDebugger(args[0], inputFile));
      return { words: [program, join(folder, "debug.py")], input: null };
    }
    if (bot.snapshot.language === "cpp") {
      return { words: ["gdb", "-ex", `run < "${inputFile}" > /dev/null`, program], input: null };
    }
    return { words: launch.command.words, input: inputFile };
  });
}
