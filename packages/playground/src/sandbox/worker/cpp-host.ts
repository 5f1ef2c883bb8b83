// A C++ bot on the runner's own WebAssembly host. Its work is counted as it is there, so its match is the same.
import { type BotAnswer, type BotFailure, Exchange, endLine, Forfeit } from "@arena/game/internal";
import { readLastWords } from "@arena/support/crashes";
import {
  beginProgram,
  continueProgram,
  describeTrap,
  type Ending,
  HANDOVER_MS,
  programRuntime,
  Sandbox,
  type Streams,
} from "@arena/wasm";
import type { Program } from "../messages";
import type { DraftHost, GuardedDraft } from "./hosts";

/** How long a bot has to finish after the match. */
const GRACE_MS = 1000;
const LAST_WORDS_LENGTH = 2000;

export function cppHost({ program, briefing, seat, guard }: GuardedDraft): DraftHost {
  const { module, memoryMb } = program as Extract<Program, { language: "cpp" }>;
  const runtime = programRuntime(new WebAssembly.Module(module));
  const exchange = new Exchange(briefing, { usesKit: true }, guard);
  const decoder = new TextDecoder();
  let sandbox: Sandbox;
  let [input, lastWords] = ["", ""];
  let answer: BotAnswer | undefined;
  /** Its clock when it last wrote a line. What it does after an answer counts for its next turn. */
  let usedMs = 0;
  guard.countWith(() => usedMs);

  const streams: Streams = {
    read() {
      const given = new TextEncoder().encode(input);
      input = "";
      return given;
    },
    // The kit writes each line of the protocol whole.
    write(stream, bytes) {
      const text = decoder.decode(bytes, { stream: stream === "log" });
      if (stream === "log") {
        lastWords = (lastWords + text).slice(-LAST_WORDS_LENGTH);
        guard.write(text);
        if (guard.failure) sandbox.exit(1);
      } else if (!answer) {
        sandbox.machine.sleep(HANDOVER_MS);
        usedMs = sandbox.machine.usedMs;
        const heard = exchange.hear(text.trimEnd());
        if (heard && "reply" in heard) input += heard.reply;
        else answer = heard;
        // The rest of this call only returns.
        if (answer) sandbox.machine.allow(GRACE_MS);
      }
    },
  };

  function explain(ending: Ending | undefined): BotFailure {
    usedMs = sandbox.machine.usedMs;
    const failure = guard.after();
    if (failure) return failure;
    const status =
      ending?.kind === "exit"
        ? `it exited with status ${ending.status} before answering.`
        : "it did not answer.";
    const seen = ending?.kind === "trap" ? describeTrap(ending, sandbox) : status;
    return { kind: "crash", message: readLastWords(lastWords, memoryMb)?.replace(/^It/, "it") ?? seen };
  }

  function ask(view: unknown, call: typeof beginProgram): unknown {
    [input, answer] = [exchange.ask(view, guard.turn), undefined];
    sandbox.machine.allow(guard.leftMs);
    const ending = call(sandbox);
    const heard = answer as BotAnswer | undefined;
    if (heard && "action" in heard) return heard.action;
    throw new Forfeit(heard?.failure ?? explain(ending));
  }

  return {
    start() {
      const place = { files: {}, cwd: "/bot", args: ["/bot/bot.cpp"], env: {} };
      sandbox = new Sandbox(runtime, { ...place, seed: briefing.botSeed, memoryMb, streams });
      return { ready: (view) => ask(view, beginProgram), play: (view) => ask(view, continueProgram) };
    },
    explain(thrown) {
      if (thrown instanceof Forfeit) return thrown.failure;
      if (thrown instanceof WebAssembly.LinkError) return { kind: "crash", message: `${thrown.message}.` };
      throw thrown;
    },
    // Only a failed assertion knows its line.
    faultLine: () => Number(/\(bot\.cpp: .*: (\d+)\)\n$/.exec(lastWords)?.[1]) || undefined,
    end({ winner, scores }) {
      input = `${endLine(seat, winner, scores)}\n`;
      sandbox.machine.allow(GRACE_MS);
      continueProgram(sandbox);
    },
  };
}
