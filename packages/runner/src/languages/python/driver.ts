import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gamesWithKits } from "../../games/kits";
import { runTool } from "../../system/run-tool";
import type { LanguageDriver } from "../driver";
import { brokenBot } from "../errors";
import { collectWithKit, starterWithKit } from "../kit-sources";
import { readPythonCrash } from "./crash";
import { debuggerScript } from "./debugger";
import { cleanPythonSource } from "./encoding";
import { importedFiles } from "./imports";
import { findPython } from "./interpreter";

/** Hash order decides how sets are walked, so it is fixed for a seed to reproduce a match. */
const ENVIRONMENT = { PYTHONHASHSEED: "0", PYTHONUTF8: "1", PYTHONDONTWRITEBYTECODE: "1" };
const CHECK_SYNTAX =
  "import sys;sys.tracebacklimit=0;compile(open(sys.argv[1],'rb').read(),sys.argv[1],'exec')";
const CHECK_SECONDS = 20;

export const python: LanguageDriver = {
  name: "python",
  endings: [".py"],
  toolingFiles: /(_test|^test_.*|^(__init__|setup|conftest))\.py$/i,
  toolingMayBeBots: true,
  mainFileSigns: /__main__|^run\(|["']ready\b/m,
  references: importedFiles,
  cleanSource: cleanPythonSource,
  starter: (request) => starterWithKit(request, "python"),

  collect(bot) {
    const gameOf = (name: string) => gamesWithKits(bot.game).find((game) => name === `${game}.py`);
    return {
      main: bot.main,
      usesKit: collectWithKit(bot, { folder: "python", gameOf, needs: importedFiles }),
      readsNeighbours: /^#!|__file__/.test(bot.files.add(bot.main).toString()),
    };
  },

  async build({ snapshot, home, main, cwd }, tools) {
    const { words, needs, env } = await tools.once("Python", findPython);
    const request = { reads: [home, ...needs], env: { ...env, ...ENVIRONMENT }, memoryMb: tools.memoryMb };
    const check = tools.confine({
      ...request,
      cwd: home,
      words: [...words, "-I", "-c", CHECK_SYNTAX, snapshot.main],
    });
    const { code, errors } = await runTool(check, { timeoutMs: CHECK_SECONDS * 1000, signal: tools.signal });
    if (code !== 0) throw brokenBot(`Python cannot read it:\n${errors.trimEnd()}`);
    if (!/ready|import|exec/i.test(readFileSync(main, "utf8"))) {
      throw brokenBot(
        'it neither imports the kit nor answers "ready" by itself. "arena new" writes a bot to start from.',
      );
    }
    return { command: tools.confine({ ...request, cwd, words: [...words, main] }) };
  },

  readCrash: readPythonCrash,

  debug({ launch, inputFile }) {
    const [program, main] = launch.command.words;
    const script = join(dirname(inputFile), "debug.py");
    writeFileSync(script, debuggerScript(main, inputFile));
    return { words: [program, script], input: null };
  },
};
