import { readFileSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { isFile } from "@arena/support/files";
import { possibleKitFiles } from "../../games/kits";
import { runStep } from "../build-step";
import type { BuildContext, CopiedBot, LanguageDriver } from "../driver";
import { brokenBot } from "../errors";
import { collectWithKit, starterWithKit } from "../kit-sources";
import { mentions } from "../snapshot";
import { launchAsWasm } from "../wasm-launch";
import { writeReadsReporter } from "./reads";
import { cleanPythonSource, importedFiles } from "./sources";
import { addBytecode, describePython, findPython } from "./toolchain";

/** Hash order decides how sets are walked, so it is fixed for a seed to reproduce a match. */
const ENVIRONMENT = { PYTHONHASHSEED: "0", PYTHONUTF8: "1", PYTHONDONTWRITEBYTECODE: "1" };
const CHECK_SYNTAX =
  "import sys;sys.tracebacklimit=0;compile(open(sys.argv[1],'rb').read(),sys.argv[1],'exec')";
/** Prints the modules that a source imports and that Python does not have by itself. It imports none of them. */
const LIST_UNKNOWN_IMPORTS = `
import ast, importlib.util
for node in ast.walk(ast.parse(open(sys.argv[1], 'rb').read())):
    names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
    for name in [node.module or ''] if isinstance(node, ast.ImportFrom) and not node.level else names:
        if name != '__main__' and not importlib.util.find_spec(name.split('.')[0]): print(name)`;
/** The ways in which a source can learn where it lies, or import a module that its text does not name. */
const FINDS_NEIGHBOURS =
  /^#!|__(file|spec|import|path)__|\b(sys\.(path|argv)|from sys import|importlib|inspect|runpy|pkgutil)\b|\b(exec|eval)\(/;
/** Told from the text, since a trial match may end before a bot first starts one. */
const USES_THREADS =
  /^[ \t]*(from|import) [\w., ]*\b(multiprocessing|concurrent\.futures|subprocess)\b|^[^#\n]*\bthreading(\.| import [\w, ]*)(Thread|Timer)\b/m;

/** pdb and a bot both want standard input. This keeps the terminal for pdb, and gives the bot the recording. */
function debuggerScript(main: string, inputFile: string): string {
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
except (Exception, KeyboardInterrupt) as error:
    traceback.print_exc(limit=-1, file=screen)
    debugger.reset()
    debugger.interaction(None, error.__traceback__)
`;
}

function requireProtocol(main: string): void {
  if (/ready|import|exec/i.test(readFileSync(main, "utf8"))) return;
  throw brokenBot(
    'it neither imports the kit nor answers "ready" by itself. Start from the kit\'s starter, which "arena new" writes and a contest\'s site offers.',
  );
}

function kitOf(
  { snapshot, main }: Pick<CopiedBot, "snapshot" | "main">,
  { gameName }: BuildContext,
): string | undefined {
  const kits = possibleKitFiles(gameName, "python").map((name) => join(dirname(main), name));
  return snapshot.usesKit ? kits.find(isFile) : undefined;
}

export const python: LanguageDriver = {
  name: "python",
  endings: [".py"],
  toolingFiles: /(_test|^test_.*|^(__init__|setup|conftest))\.py$/i,
  toolingMayBeBots: true,
  mainFileSigns: /__main__|^run\(|["']ready\b/m,
  references: importedFiles,
  cleanSource: cleanPythonSource,
  sample: { name: "sample.py", text: 'import json\nprint("ready")\n' },
  missingLibrary: (message) =>
    /ModuleNotFoundError: No module named '([\w.]+)'|ImportError: (\S+): cannot open shared/
      .exec(message)
      ?.slice(1)
      .find(Boolean),
  starter: (request) => starterWithKit(request, "python"),
  describe: describePython,
  describeForWasm: () => ({ version: "Python 3.14, as WebAssembly", libraries: [] }),

  collect(bot) {
    let readsNeighbours = false;
    const usesKit = collectWithKit(bot, "python", (text) => {
      readsNeighbours ||= FINDS_NEIGHBOURS.test(text);
      return importedFiles(text);
    });
    return { usesKit, readsNeighbours };
  },

  async build({ snapshot, home, main, readsFile }, context) {
    const interpreter = await context.once("Python", findPython);
    const { words, needs } = interpreter;
    // Only the search for imports needs the installed packages, and -S saves finding them.
    const script = snapshot.usesKit
      ? ["-S", "-c", CHECK_SYNTAX]
      : ["-c", CHECK_SYNTAX + LIST_UNKNOWN_IMPORTS];
    const check = { ...interpreter, words: [...words, "-I", ...script, snapshot.main], cwd: home };
    const { output } = await runStep(context, { ...check, failure: "Python cannot read it" });
    requireProtocol(main);
    const kit = kitOf({ snapshot, main }, context);
    if (kit) await addBytecode(kit, interpreter, context);
    const { PYTHONPATH = "" } = process.env;
    const reporting = readsFile && {
      ARENA_READS: readsFile,
      PYTHONPATH: [await context.once("Python's reads", writeReadsReporter), PYTHONPATH]
        .filter(Boolean)
        .join(delimiter),
    };
    return {
      words: [...words, main],
      needs,
      env: { ...interpreter.env, ...ENVIRONMENT, ...reporting },
      mayLackLibrary: output !== "",
      outside: { settings: [...words, PYTHONPATH], reportsReads: true },
    };
  },

  buildForWasm(bot, context) {
    requireProtocol(bot.main);
    const kit = kitOf(bot, context);
    if (mentions(bot.snapshot, USES_THREADS, kit && basename(kit)))
      throw brokenBot("it uses threads or processes, which WebAssembly's sandbox does not have.");
    const launch = launchAsWasm(bot, context, { runtime: "python", kit });
    return { ...launch, mayLackLibrary: !bot.snapshot.usesKit };
  },

  debug({ launch, inputFile }) {
    const [program, main] = launch.command.words;
    const script = join(dirname(inputFile), "debug.py");
    writeFileSync(script, debuggerScript(main, inputFile));
    return { words: [program, script], input: null };
  },
};
