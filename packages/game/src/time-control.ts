import { InputError, quote } from "@arena/support/text";

/** A chess clock. A bot loses when its thinking time passes the bank plus an increment for each turn so far. */
export interface TimeControl {
  /** The time that a bot starts with. */
  bankMs: number;
  /** The time added before each turn. */
  incrementMs: number;
}

/** The protocol's `TURN_MS` when there is no clock. */
const ENDLESS_MS = 2 ** 31 - 1;

/** Reads `BANK+INCREMENT` in seconds, such as "10+0.002", a lone bank, or "none", which gives null. */
export function parseTimeControl(text: string): TimeControl | null {
  const clean = text.trim().toLowerCase();
  if (clean === "none") return null;
  const found = /^(\d{1,6}(?:\.\d*)?|\.\d+)s?(?:\s*\+\s*(\d{1,6}(?:\.\d*)?|\.\d+)s?)?$/.exec(clean);
  const [bankMs, incrementMs] = [found?.[1], found?.[2]].map(
    (part) => Math.round(Number(part ?? 0) * 1e6) / 1e3,
  );
  if (bankMs + incrementMs > 0) return { bankMs, incrementMs };
  throw new InputError(
    `expected a time control as BANK+INCREMENT in seconds, such as 10+0.002, or "none"; got ${quote(text)}.`,
  );
}

/** The reverse of {@link parseTimeControl}. */
export function formatTimeControl(time: TimeControl | null): string {
  const seconds = (ms: number): number => Number((ms / 1000).toFixed(6));
  return time ? `${seconds(time.bankMs)}+${seconds(time.incrementMs)}` : "none";
}

/** The protocol's `TURN_MS`. */
export function turnMs(time: TimeControl | null): number {
  return time ? Math.min(Math.floor(time.incrementMs), ENDLESS_MS) : ENDLESS_MS;
}
