import { readAction } from "@arena/game/internal";
import { readPythonCrash } from "@arena/support/crashes";
import {
  type Ending,
  HOME,
  Image,
  pythonRuntime,
  type Runtime,
  runPython,
  runPythonScript,
  type Sandbox,
  withPythonKit,
} from "@arena/wasm";
import type { PythonFiles, PythonKit } from "../../description";
import { LANGUAGES } from "../../languages";
import { gunzip } from "../../shell/unpack";
import { applyChanges } from "../image-changes";
import type { Program } from "../messages";
import type { DraftHost, GuardedDraft } from "./hosts";
import inTurnsSource from "./in_turns.py";
import { leadMatch } from "./led-match";
import { type Step, WasmSeat } from "./wasm-seat";

const BOT = `${HOME}/${LANGUAGES.python.file}`;
/** Python's status at the end of a file, and the kit's if it was imported and never run. */
const ENDED_UNPLAYED = [0, 78];
const UNPLAYED = "It ended without playing. Its last line should be run(YourBotClass).";
const TOO_DEEP =
  "It raised RecursionError: its calls went deeper than this browser allows. Calls through a built-in function, such as max or map, take the most room.";
const ONLY_STANDARD = " The playground has only the kit and Python's standard library.";
/** The time for looking into a bot that has failed, beside any for playing its turns again. */
const INQUEST_MS = 1000;
/** Logs the innermost line of the bot's own, in a Python that was stopped where it stood. */
const LOG_LINE = `
import os, sys
frame = sys._getframe()
while frame and frame.f_code.co_filename != "${BOT}": frame = frame.f_back
if frame: os.write(2, b"@line %d" % frame.f_lineno)`;

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

const step =
  (code: string): Step =>
  (sandbox) =>
    sandbox.machine.run(() => runPython(sandbox, code) || sandbox.exit(1));
const begin = ({ module }: PythonKit, logsOrders: boolean): Step =>
  step(`exec('''
import sys
module = sys.modules["_arena_in_turns"] = type(sys)("_arena_in_turns")
exec(compile(source, "<playground>", "exec"), vars(module))
module.begin("${BOT}", "${module}", ${Number(logsOrders)})''', {"source": ${JSON.stringify(inTurnsSource)}})`);
const answer = step('__import__("_arena_in_turns").answer()');

/** Python as `--isolation wasm` has it. Each match starts from the image of its memory, so it finds nothing of the last. */
export class Python {
  readonly #withKits = new Map<string, Runtime>();

  private constructor(private readonly bare: Runtime) {}

  static async load(files: PythonFiles): Promise<Python> {
    const [module, image] = await Promise.all([
      gunzip(files.module).then(WebAssembly.compile),
      gunzip(files.image),
    ]);
    return new Python(pythonRuntime({ module, image: new Image(image), library: files.library }));
  }

  /** Must be done before a bot on this kit has a host. */
  async loadKit({ module, source, changes }: PythonKit): Promise<void> {
    if (this.#withKits.has(module)) return;
    const image = changes && new Image(applyChanges((this.bare.image as Image).bytes, await gunzip(changes)));
    this.#withKits.set(module, withPythonKit(this.bare, module, encode(source), image));
  }

  host(guarded: GuardedDraft): DraftHost {
    const { code, kit, memoryMb } = guarded.program as Extract<Program, { language: "python" }>;
    /** Set once it has ended without an answer. */
    let ending: Ending | undefined;
    const hasOverflowed = (): boolean => ending?.kind === "trap" && ending.cause.includes("stack overflow");
    const seat = new WasmSeat(guarded, {
      runtime: this.#withKits.get(kit.module) as Runtime,
      files: { [BOT]: encode(code), [`${HOME}/${kit.module}.py`]: encode(kit.source) },
      memoryMb,
      readCrash(log, how) {
        ending = how;
        if (hasOverflowed()) return TOO_DEEP;
        if (how?.kind !== "exit") return undefined;
        if (guarded.guard.turn < 0 && ENDED_UNPLAYED.includes(how.status)) return UNPLAYED;
        const cause = readPythonCrash({ log, exit: { code: how.status }, memoryMb });
        return cause?.includes("ModuleNotFoundError") ? cause + ONLY_STANDARD : cause;
      },
    });
    return {
      ...seat.inTurns(begin(kit, false), answer),
      lead: (turns) => leadMatch(seat, turns, runPythonScript),
      hasOverflowed,
      faultLine({ kind }) {
        if (kind === "illegal") return lineOfWrongOrder(seat, guarded, kit);
        return ending?.kind === "exit" ? lineInTraceback(seat.lastWords) : lineOfStop(seat);
      },
    };
  }
}

function lineInTraceback(log: string): number | undefined {
  return Number([...log.matchAll(/^[ |]+File "bot\.py", line (\d+)/gm)].at(-1)?.[1]) || undefined;
}

function lineOfStop(seat: WasmSeat): number | undefined {
  const log = seat.overhear((sandbox: Sandbox) => {
    sandbox.machine.allow(INQUEST_MS);
    // In a call to the system, Python has let go of its thread.
    sandbox.machine.exports.PyGILState_Ensure();
    runPython(sandbox, `exec(${JSON.stringify(LOG_LINE)}, {})`);
  });
  return Number(/@line (\d+)/.exec(log)?.[1]) || undefined;
}

/** Noting where orders come from would change the bot's clock, so its turns are played again for that. */
function lineOfWrongOrder(
  seat: WasmSeat,
  { briefing, guard }: GuardedDraft,
  kit: PythonKit,
): number | undefined {
  if (!/^_orders\b/m.test(kit.source)) return undefined;
  const { game, settings } = briefing;
  const isWrong = (order: string): boolean => {
    try {
      return game.checkAction(readAction(game, order), settings) !== undefined;
    } catch {
      return true;
    }
  };
  const allowedMs = 2 * seat.sandbox.machine.usedMs + INQUEST_MS;
  const unread = seat.given.toReversed();
  let line: number | undefined;
  const again = seat.newSandbox({
    read: () => unread.pop() ?? new Uint8Array(),
    write(_stream, bytes) {
      const [, number, order] = /^@order (\d+) (.*)/.exec(new TextDecoder().decode(bytes)) ?? [];
      if (number && isWrong(order)) line ??= Number(number);
    },
  });
  guard.announceWork(allowedMs);
  again.machine.allow(allowedMs);
  let ending = begin(kit, true)(again);
  while (!ending && !line && unread.length > 0) ending = answer(again);
  return line;
}
