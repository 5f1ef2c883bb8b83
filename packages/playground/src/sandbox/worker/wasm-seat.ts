// A bot on the runner's own WebAssembly host. It is given the same bytes and fuel as there, so its match is the same.
import {
  type BotAnswer,
  type BotFailure,
  Exchange,
  endLine,
  Forfeit,
  GRACE_MS,
  type MatchHistory,
} from "@arena/game/internal";
import {
  describeTrap,
  type Ending,
  HANDOVER_MS,
  HOME,
  type Runtime,
  Sandbox,
  type SandboxOptions,
  withoutHome,
} from "@arena/wasm";
import { LANGUAGES } from "../../languages";
import type { DraftHost, GuardedDraft } from "./hosts";

const LAST_WORDS_LENGTH = 65_536;

/** By module, the last machine that ran it, whose memory may be wiped and used again. */
const latest = new WeakMap<WebAssembly.Module, Sandbox["machine"]>();

/** What one language's bots are run with. */
export interface WasmLanguage extends Pick<SandboxOptions, "files" | "memoryMb"> {
  runtime: Runtime;
  /** Why it ended, as a sentence that starts with "It", if its language can tell. */
  readCrash(lastWords: string, ending: Ending | undefined): string | undefined;
}

/** Calls a bot that returns after each answer. */
export type Step = (sandbox: Sandbox) => Ending | undefined;

/** Carries the protocol between a match and one run of a bot. */
export class WasmSeat {
  /** Each line that it has read. */
  readonly given: Uint8Array[] = [];
  /** The end of its log. */
  lastWords = "";
  /** Hears each answer, while the bot stands still in the call that wrote it. */
  onAnswer: (answer: BotAnswer) => void = () => {};
  readonly #exchange: Exchange;
  readonly #decoders = { log: new TextDecoder(), output: new TextDecoder() };
  #sandbox: Sandbox | undefined;
  #input = "";
  #openLine = "";
  #isAsked = false;
  #overheard: string | undefined;
  /** Its clock when it last wrote a line. What it does after an answer counts for its next turn. */
  #usedMs = 0;

  constructor(
    readonly guarded: GuardedDraft,
    private readonly language: WasmLanguage,
  ) {
    this.#exchange = new Exchange(guarded.briefing, { usesKit: true }, guarded.guard);
    guarded.guard.countWith(() => this.#usedMs);
  }

  /** @throws A `WebAssembly.LinkError` if the bot needs more memory than it may have. */
  get sandbox(): Sandbox {
    this.#sandbox ??= this.newSandbox({
      read: () => this.#readLine(),
      write: (stream, bytes) => {
        const text = this.#decoders[stream].decode(bytes, { stream: true });
        if (this.#overheard !== undefined) this.#overheard += text;
        else if (stream === "log") this.#log(withoutHome(text));
        else this.#hear(text);
      },
    });
    return this.#sandbox;
  }

  /** A sandbox as the bot finds it at its start. The one before it can no longer be used. */
  newSandbox(streams: SandboxOptions["streams"]): Sandbox {
    const { program, briefing } = this.guarded;
    const { runtime, files, memoryMb } = this.language;
    const place = { files, cwd: HOME, args: [`${HOME}/${LANGUAGES[program.language].file}`], env: {} };
    const finished = latest.get(runtime.module);
    const sandbox = new Sandbox(runtime, { ...place, seed: briefing.botSeed, memoryMb, streams, finished });
    latest.set(runtime.module, sandbox.machine);
    return sandbox;
  }

  /** Gives it a view to read, and the time that its clock allows. */
  ask(view: unknown): void {
    const { guard } = this.guarded;
    this.#input += this.#exchange.ask(view, guard.turn);
    this.#isAsked = true;
    this.sandbox.machine.allow(guard.leftMs);
  }

  tellEnd({ winner, scores }: MatchHistory): void {
    this.#input += `${endLine(this.guarded.seat, winner, scores)}\n`;
    this.sandbox.machine.allow(GRACE_MS);
  }

  /** Why it has not answered. */
  explainSilence(ending: Ending | undefined): BotFailure {
    this.#usedMs = this.sandbox.machine.usedMs;
    const failure = this.guarded.guard.after();
    if (failure) return failure;
    const status =
      ending?.kind === "exit"
        ? `it exited with status ${ending.status} before answering.`
        : "it did not answer.";
    const seen = ending?.kind === "trap" ? describeTrap(ending, this.sandbox) : status;
    const cause = this.language.readCrash(this.lastWords, ending)?.replace(/^It/, "it");
    return { kind: "crash", message: cause ?? seen };
  }

  /** Calls into a bot that has ended, and gives what that logs. It may have been left in any state, so this may fail. */
  overhear(work: (sandbox: Sandbox) => void): string {
    this.#overheard = "";
    try {
      work(this.sandbox);
    } catch {
      // What it logged before that still counts.
    }
    return this.#overheard;
  }

  /** Hosts a bot that `begin` takes as far as its first answer, and `next` to each later one. */
  inTurns(begin: Step, next: Step): Omit<DraftHost, "faultLine"> {
    const play = (view: unknown, step: Step): unknown => {
      let answer = undefined as BotAnswer | undefined;
      this.onAnswer = (heard) => {
        answer = heard;
        // The rest of this call only returns.
        this.sandbox.machine.allow(GRACE_MS);
      };
      this.ask(view);
      const ending = step(this.sandbox);
      if (answer && "action" in answer) return answer.action;
      throw new Forfeit(answer?.failure ?? this.explainSilence(ending));
    };
    return {
      start: () => ({ ready: (view) => play(view, begin), play: (view) => play(view, next) }),
      explain(thrown) {
        if (thrown instanceof Forfeit) return thrown.failure;
        if (thrown instanceof WebAssembly.LinkError) return { kind: "crash", message: `${thrown.message}.` };
        throw thrown;
      },
      end: (record) => {
        this.tellEnd(record);
        next(this.sandbox);
      },
    };
  }

  #readLine(): Uint8Array {
    const line = this.#input.slice(0, this.#input.indexOf("\n") + 1);
    this.#input = this.#input.slice(line.length);
    const bytes = new TextEncoder().encode(line);
    this.given.push(bytes);
    return bytes;
  }

  #log(text: string): void {
    const { guard } = this.guarded;
    this.lastWords += text;
    if (this.lastWords.length > 2 * LAST_WORDS_LENGTH)
      this.lastWords = this.lastWords.slice(-LAST_WORDS_LENGTH);
    guard.write(text);
    if (guard.failure) this.sandbox.exit(1);
  }

  #hear(text: string): void {
    if (!this.#isAsked) return;
    this.#openLine += text;
    if (!text.includes("\n")) return;
    const { machine } = this.sandbox;
    machine.sleep(HANDOVER_MS);
    this.#usedMs = machine.usedMs;
    const lines = this.#openLine.split("\n");
    this.#openLine = lines.pop() as string;
    for (const line of lines) {
      const heard = this.#isAsked ? this.#exchange.hear(line) : undefined;
      if (heard && "reply" in heard) this.#input += heard.reply;
      else if (heard) {
        this.#isAsked = false;
        this.onAnswer(heard);
      }
    }
  }
}
