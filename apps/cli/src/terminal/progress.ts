import type { TournamentProgress } from "@arena/runner";
import { formatCount } from "@arena/support/text";
import { shorten } from "./layout";

const REDRAW_MS = 100;
/** A log file gets a line this often, in place of one that is redrawn. */
const LOG_MS = 30_000;
const BAR_WIDTH = 20;

/** Sets the line. `describe` is called at each redraw, not at each match, so that quick matches pay nothing for it. */
type Show = (describe: () => string) => void;

/** Does `work` under one line on standard error that says how it is going, and is gone when it ends. */
export async function withStatusLine<T>(work: (show: Show) => Promise<T>): Promise<T> {
  const isLive = process.stderr.isTTY && process.env.TERM !== "dumb";
  let describe = (): string => "Building the bots and playing the first match";
  let isDrawn = false;
  const draw = (): void => {
    // A line that wrapped could not be drawn over.
    const columns = (process.stderr.columns || 80) - 1;
    process.stderr.write(isLive ? `\r${shorten(describe(), columns)}\x1b[K` : `${describe()}\n`);
    isDrawn = isLive;
  };
  const timer = setInterval(draw, isLive ? REDRAW_MS : LOG_MS).unref();
  try {
    return await work((next) => {
      describe = next;
    });
  } finally {
    clearInterval(timer);
    if (isDrawn) process.stderr.write("\r\x1b[K");
  }
}

function formatDuration(ms: number): string {
  const seconds = Math.max(1, Math.round(ms / 1000));
  if (seconds < 90) return `${seconds} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** A bar with a time estimate, for a run of known length. */
export class ProgressBar {
  count: TournamentProgress = { done: 0, reused: 0, total: 0 };
  /** When the first match was really played. Those found stored before it say nothing about the pace. */
  #start: { ms: number; done: number } | undefined;

  constructor(private readonly now: () => number = () => performance.now()) {}

  update(count: TournamentProgress): void {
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
