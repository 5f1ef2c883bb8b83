const MAX_QUOTED = 80;

/** A value as a message shows it: short, on one line, and without running any of its code. */
export function quote(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > MAX_QUOTED ? `${value.slice(0, MAX_QUOTED)}…` : value);
  }
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return "a list";
  return "then" in value ? "a promise (a bot's methods cannot be async)" : "an object";
}

/** Two values that differ, quoted. Long texts are cut to the place where they first do. */
export function quoteDifference(first: unknown, second: unknown): [string, string] {
  if (typeof first !== "string" || typeof second !== "string") return [quote(first), quote(second)];
  let same = 0;
  while (same < first.length && first[same] === second[same]) same++;
  if (same < MAX_QUOTED / 2 || Math.max(first.length, second.length) <= MAX_QUOTED)
    return [quote(first), quote(second)];
  const start = same - MAX_QUOTED / 4;
  return [quote(`…${first.slice(start)}`), quote(`…${second.slice(start)}`)];
}

/** A number with thousands separators. `toLocaleString` would cost 15 ms on first use. */
export function formatCount(count: number): string {
  return String(count).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** A count with its noun, such as "1 match" or "2,000 matches". */
export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** A place, such as "2nd" or "joint 13th". */
export function formatPlace(place: number, isShared: boolean): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${isShared ? "joint " : ""}${place}${(!isTeen && ["th", "st", "nd", "rd"][place % 10]) || "th"}`;
}

/** Anything thrown, as its kind and message. It also reads errors from other realms. */
export function describeThrown(thrown: unknown): string {
  const { name, message } = Object(thrown);
  return typeof message === "string" ? `${name ?? "Error"}: ${message}` : quote(thrown);
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The first five names, and a word for any others. */
export function listSome(names: readonly string[]): string {
  return [...names.slice(0, 5), ...(names.length > 5 ? ["and more"] : [])].join(", ");
}
