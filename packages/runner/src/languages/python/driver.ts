import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { gamesWithKits } from "../../games/kits";
import { runTool } from "../../system/run-tool";
import type { LanguageDriver } from "../driver";
import { brokenBot } from "../errors";
import { collectWithKit, starterWithKit } from "../kit-sources";
import { stageBytecode } from "./bytecode";
import { debuggerScript } from "./debugger";
import { cleanPythonSource } from "./encoding";
import { stageReadsReporter } from "./reads";
import { importedFiles } from "./sources";
import { findPython } from "./toolchain";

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
const CHECK_SECONDS = 20;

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

  collect(bot) {
    const gameOf = (name: string) => gamesWithKits(bot.game).find((game) => name === `${game}.py`);
    let readsNeighbours = false;
    const needs = (text: string): string[] => {
      readsNeighbours ||= FINDS_NEIGHBOURS.test(text);
      return importedFiles(text);
    };
    const usesKit = collectWithKit(bot, { folder: "python", gameOf, needs });
    return { main: bot.main, usesKit, readsNeighbours };
  },

  async build({ snapshot, home, main, cwd, readsFile }, tools) {
    const interpreter = await tools.once("Python", findPython);
    const { words, needs, env } = interpreter;
    const request = { reads: [home, ...needs], env: { ...env, ...ENVIRONMENT }, memoryMb: tools.memoryMb };
    // Only the search for imports needs the installed packages, and -S saves finding them.
    const script = snapshot.usesKit
      ? ["-S", "-c", CHECK_SYNTAX]
      : ["-c", CHECK_SYNTAX + LIST_UNKNOWN_IMPORTS];
    const check = tools.confine({ ...request, cwd: home, words: [...words, "-I", ...script, snapshot.main] });
    const { code, errors, output } = await runTool(check, {
      timeoutMs: CHECK_SECONDS * 1000,
      signal: tools.signal,
    });
    if (code !== 0) throw brokenBot(`Python cannot read it:\n${errors.trimEnd()}`);
    if (!/ready|import|exec/i.test(readFileSync(main, "utf8"))) {
      throw brokenBot(
        'it neither imports the kit nor answers "ready" by itself. Start from the kit\'s starter, which "arena new" writes and a contest\'s site offers.',
      );
    }
    if (snapshot.usesKit)
      await stageBytecode(join(dirname(main), `${tools.gameName}.py`), interpreter, tools);
    const { PYTHONPATH = "" } = process.env;
    const reporting = readsFile && {
      ARENA_READS: readsFile,
      PYTHONPATH: [await tools.once("Python's reads", stageReadsReporter), PYTHONPATH]
        .filter(Boolean)
        .join(delimiter),
    };
    return {
      command: tools.confine({
        ...request,
        env: { ...request.env, ...reporting },
        cwd,
        words: [...words, main],
      }),
      mayLackLibrary: output !== "",
      outside: { settings: [...words, PYTHONPATH], reportsReads: true },
    };
  },

  debug({ launch, inputFile }) {
    const [program, main] = launch.command.words;
    const script = join(dirname(inputFile), "debug.py");
    writeFileSync(script, debuggerScript(main, inputFile));
    return { words: [program, script], input: null };
  },
};
