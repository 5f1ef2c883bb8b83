import { splitFields, TIME_QUESTION, turnMs } from "@arena/game/internal";
import { LineReader, readChunk, writeAll } from "../../system/blocking-io";

/** A turn's time where no runner replies, and the start line gave no increment. */
const SPARE_MS = 10;

/** Reads the runner's lines, and asks it for the time at most once a line. */
export class RunnerLink {
  readonly #input = new LineReader(() => readChunk(0));
  /** A line that came in place of a reply, as when a debugger feeds the bot a file. */
  #held: string | null = null;
  #deadlineMs: number | undefined;

  /** The next line, or null at the end of input. */
  read(): string | null {
    const line = this.#held ?? this.#input.read();
    this.#held = null;
    this.#deadlineMs = undefined;
    return line;
  }

  timeLeftMs(incrementMs: number): number {
    this.#deadlineMs ??= performance.now() + this.#ask(incrementMs);
    return Math.max(0, this.#deadlineMs - performance.now());
  }

  #ask(incrementMs: number): number {
    writeAll(1, `${TIME_QUESTION}\n`);
    const line = this.#input.read();
    const [word, ms] = splitFields(line ?? "");
    if (word === "time") return Number(ms);
    this.#held = line;
    return incrementMs > 0 && incrementMs < turnMs(null) ? incrementMs : SPARE_MS;
  }
}
