import { Exchange, endLine, Forfeit, readAction } from "@arena/game/internal";
import type { PyodideAPI } from "pyodide";
import type { Program } from "../messages";
import type { Guard } from "./guard";
import type { DraftHost, GuardedDraft } from "./hosts";
import hostSource from "./python_host.py";

/** The class `Seat` of python_host.py. */
interface PythonSeat {
  problem: string;
  line: number | undefined;
  start(source: string, opening: string): string | undefined;
  answer(line: string): string | undefined;
  line_of_order(isWrong: (order: string) => boolean): number | undefined;
}

/** Its protocol `Clock`. */
interface PythonClock {
  left_ms(): number;
  stop(): void;
}

const SIGINT = 2;
const TOO_DEEP =
  "it raised RecursionError: its calls went deeper than this browser allows. Calls through a built-in function, such as max or map, take the most room.";

/** Starts Python, and gives the function that starts an interpreter for one match, and so makes its host. */
export async function loadPythonHost(
  kits: Record<string, string>,
): Promise<() => Promise<(guarded: GuardedDraft) => DraftHost>> {
  const image = await takePythonImage((pyodide) => {
    pyodide.runPython(hostSource, { filename: "<playground>" });
    for (const [game, kit] of Object.entries(kits)) pyodide.globals.get("add_kit")(game, kit);
  });
  return async () => pythonHost.bind(undefined, await image.start());
}

function pythonHost(pyodide: PyodideAPI, guarded: GuardedDraft): DraftHost {
  const { code, kit } = guarded.program as Extract<Program, { language: "python" }>;
  const { briefing, seat, guard } = guarded;
  const { game, settings } = briefing;
  const exchange = new Exchange(briefing, { usesKit: true }, guard);
  const { PythonError } = pyodide.ffi;
  let mayInterrupt = false;
  let hasOverflowed = false;

  const decoder = new TextDecoder();
  const write = (bytes: Uint8Array): number => {
    guard.write(decoder.decode(bytes, { stream: true }));
    return bytes.length;
  };
  pyodide.setStdout({ write });
  pyodide.setStderr({ write });
  // Python polls this "buffer" as it runs. Without shared memory no other thread can fill it, but a getter can answer.
  const signal = {
    get 0() {
      if (!mayInterrupt || !guard.mustStop()) return 0;
      mayInterrupt = false;
      return SIGINT;
    },
    set 0(_cleared: number) {},
  };
  pyodide.setInterruptBuffer(signal as unknown as Int32Array);

  const clock: PythonClock = { left_ms: () => guard.timeLeftMs(), stop: () => void guard.after() };
  const bot: PythonSeat = pyodide.globals.get("Seat")(kit, clock);

  /** The kit reads its clock without asking, so every line that it gives is an answer. */
  const ask = (view: unknown, send: (text: string) => string | undefined): unknown => {
    mayInterrupt = true;
    const line = send(exchange.ask(view, guard.turn));
    mayInterrupt = false;
    if (line === undefined) throw new Forfeit({ kind: "crash", message: bot.problem });
    const answer = exchange.read(line);
    if ("failure" in answer) throw new Forfeit(answer.failure);
    return answer.action;
  };
  const isWrong = (order: string): boolean => {
    try {
      return game.checkAction(readAction(game, order), settings) !== undefined;
    } catch {
      return true;
    }
  };

  return {
    start: () => ({
      ready: (view) => ask(view, (opening) => bot.start(code, opening)),
      play: (view) => ask(view, (turn) => bot.answer(turn)),
    }),
    explain(thrown) {
      mayInterrupt = false;
      if (thrown instanceof Forfeit) return guard.failure ?? thrown.failure;
      // The interrupt can also land in the host's own code, outside the bot's.
      if (guard.failure && thrown instanceof PythonError) return guard.failure;
      // The interpreter itself has failed, and cannot be asked anything more.
      hasOverflowed = /call stack size|too much recursion/.test(String(thrown));
      if (hasOverflowed) return { kind: "crash", message: TOO_DEEP };
      throw thrown;
    },
    faultLine: () => (hasOverflowed ? lineInLastWords(guard) : (bot.line ?? bot.line_of_order(isWrong))),
    end: ({ winner, scores }) => void bot.answer(endLine(seat, winner, scores)),
  };
}

/** A failing interpreter logs its stack, the innermost call first. */
function lineInLastWords({ book }: Guard): number | undefined {
  const { log } = book.close();
  const stack = log
    .map(({ text }) => text)
    .join("\n")
    .split("(most recent call first)")
    .at(-1);
  return Number(/bot\.py", line (\d+)/.exec(stack ?? "")?.[1]) || undefined;
}
