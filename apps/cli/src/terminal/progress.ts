import { formatCount } from "@arena/support/text";
import { shorten } from "./fit";

const REDRAW_MS = 100;
/** A log file gets a line this often, in place of one that is redrawn. */
const LOG_MS = 30_000;
const BAR_WIDTH = 20;

/** One line on standard error that says how a long run is going, and is gone when the run ends. */
export class StatusLine {
  readonly #isLive = process.stderr.isTTY && process.env.TERM !== "dumb";
  readonly #timer = setInterval(() => this.#draw(), this.#isLive ? REDRAW_MS : LOG_MS).unref();
  #describe = (): string => "Building the bots and playing the first match";
  #isDrawn = false;

  /** @param describe - Called at each redraw, not at each match, so that quick matches pay nothing for it. */
  show(describe: () => string): void {
    this.#describe = describe;
  }

  #draw(): void {
    const text = this.#describe();
    // A line that wrapped could not be drawn over.
    const columns = (process.stderr.columns || 80) - 1;
    process.stderr.write(this.#isLive ? `\r${shorten(text, columns)}\x1b[K` : `${text}\n`);
    this.#isDrawn = this.#isLive;
  }

  clear(): void {
    clearInterval(this.#timer);
    if (this.#isDrawn) process.stderr.write("\r\x1b[K");
    this.#isDrawn = false;
  }
}

function formatDuration(ms: number): string {
  const seconds = Math.max(1, Math.round(ms / 1000));
  if (seconds < 90) return `${seconds} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export interface Count {
  done: number;
  reused: number;
  total: number;
}

/** A bar with a time estimate, for a run of known length. */
export class ProgressBar {
  count: Count = { done: 0, reused: 0, total: 0 };
  /** When the first match was really played. Those found stored before it say nothing about the pace. */
  #start: { ms: number; done: number } | undefined;

  constructor(private readonly now: () => number = () => performance.now()) {}

  update(count: Count): void {
    this.count = count;
    if (count.done > count.reused) this.#start ??= { ms: this.now(), done: count.done };
  }

  #timeLeft(): string {
    const { done, total } = this.count;
    if (!this.#start || done === this.#start.done || done === total) return "";
    const elapsedMs = this.now() - this.#start.ms;
    if (elapsedMs < 1000) return "";
    return `, about ${formatDuration((elapsedMs * (total - done)) / (done - this.#start.done))} left`;
  }

  describe = (): string => {
    const { done, total } = this.count;
    const filled = Math.floor((BAR_WIDTH * done) / total);
    const bar = "█".repeat(filled) + "░".repeat(BAR_WIDTH - filled);
    return `${bar} ${formatCount(done)} of ${formatCount(total)} matches${this.#timeLeft()}`;
  };
}
