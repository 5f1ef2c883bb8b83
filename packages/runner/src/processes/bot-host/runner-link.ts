import { splitFields, TIME_QUESTION, turnMs } from "@arena/game/internal";

/** A turn's time where no runner replies, and the start line gave no increment. */
const SPARE_MS = 10;

/** A bot's streams, with calls that block. */
export interface Lines {
  /** The next line of its input, or null at the end. */
  read(): string | null;
  write(fd: 1 | 2, text: string): void;
}

/** Reads the runner's lines, and asks it for the time at most once a line. */
export class RunnerLink {
  /** A line that came in place of a reply, as when a debugger feeds the bot a file. */
  #held: string | null = null;
  #deadlineMs: number | undefined;

  constructor(private readonly lines: Lines) {}

  /** The next line, or null at the end of input. */
  read(): string | null {
    const line = this.#held ?? this.lines.read();
    this.#held = null;
    this.#deadlineMs = undefined;
    return line;
  }

  timeLeftMs(incrementMs: number): number {
    this.#deadlineMs ??= performance.now() + this.#ask(incrementMs);
    return Math.max(0, this.#deadlineMs - performance.now());
  }

  #ask(incrementMs: number): number {
    this.lines.write(1, `${TIME_QUESTION}\n`);
    const line = this.lines.read();
    const [word, ms] = splitFields(line ?? "");
    if (word === "time") return Number(ms);
    this.#held = line;
    return incrementMs > 0 && incrementMs < turnMs(null) ? incrementMs : SPARE_MS;
  }
}
