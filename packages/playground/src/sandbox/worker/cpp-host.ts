import { readLastWords } from "@arena/support/crashes";
import { beginProgram, continueProgram, programRuntime } from "@arena/wasm";
import type { Program } from "../messages";
import type { DraftHost, GuardedDraft } from "./hosts";
import { WasmSeat } from "./wasm-seat";

export function cppHost(guarded: GuardedDraft): DraftHost {
  const { module, memoryMb } = guarded.program as Extract<Program, { language: "cpp" }>;
  const seat = new WasmSeat(guarded, {
    runtime: programRuntime(new WebAssembly.Module(module)),
    files: {},
    memoryMb,
    readCrash: (lastWords) => readLastWords(lastWords, memoryMb),
  });
  return {
    ...seat.inTurns(beginProgram, continueProgram),
    // Only a failed assertion knows its line.
    faultLine: () => Number(/\(bot\.cpp: .*: (\d+)\)\n$/.exec(seat.lastWords)?.[1]) || undefined,
  };
}
