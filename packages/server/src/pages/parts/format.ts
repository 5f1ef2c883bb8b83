import { formatNumber, plural } from "@arena/ui";
import type { Scale } from "@arena/ui/results";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** The ladder's ratings start at 2000. */
export const LADDER_SCALE: Scale = {
  centre: 2000,
  format: (elo) => String(Math.round(elo)).replace("-", "−"),
  titles: ["Rating", "Likely range"],
};

export function formatBytes(bytes: number): string {
  if (bytes < 1024) return plural(bytes, "byte");
  const power = Math.min(4, Math.floor(Math.log2(bytes) / 10));
  return `${formatNumber(bytes / 1024 ** power)}\u00a0${"kMGT"[power - 1]}B`;
}

/** A moment in the reader's own time zone and language. Today's date is left out, and so is this year. */
export function formatMoment(time: string): string {
  const [moment, today] = [new Date(time), new Date()];
  return moment.toLocaleString(undefined, {
    hour: "numeric",
    minute: "2-digit",
    ...(moment.toDateString() !== today.toDateString() && { day: "numeric", month: "short" }),
    ...(moment.getFullYear() !== today.getFullYear() && { year: "numeric" }),
  });
}

/** A moment as an input wants it: by the reader's wall clock, to the minute. */
export function toWallClock(time: string): string {
  const moment = new Date(time);
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** As on a kitchen timer, until it is a matter of days. */
export function formatTimeLeft(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  if (seconds >= 3 * DAY) return plural(Math.floor(seconds / DAY), "day");
  const [hours, minutes] = [Math.floor(seconds / HOUR), Math.floor((seconds % HOUR) / MINUTE)];
  const two = (count: number): string => String(count).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % MINUTE)}`;
}

export function formatEstimate(seconds: number): string {
  if (seconds < MINUTE) return "under a minute";
  if (seconds < 2 * HOUR) return `about ${plural(Math.round(seconds / MINUTE), "minute")}`;
  return `about ${plural(Math.round(seconds / HOUR), "hour")}`;
}
