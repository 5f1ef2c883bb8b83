import type { Settings } from "@arena/game";

const NUMBER = new Intl.NumberFormat("en-US", { maximumFractionDigits: 1 });

export function formatNumber(value: number): string {
  return NUMBER.format(value).replace(/^-0$/, "0").replace("-", "−");
}

export function formatSigned(value: number): string {
  return `${value > 0 ? "+" : ""}${formatNumber(value)}`;
}

export function formatPercent(share: number): string {
  return share > 0 && share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`;
}

export function formatMs(ms: number): string {
  if (ms >= 1000) return `${formatNumber(ms / 1000)} s`;
  return ms > 0 && ms < 0.1 ? "<0.1 ms" : `${formatNumber(ms >= 10 ? Math.round(ms) : ms)} ms`;
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** Each setting in a few words, such as "map rooms". A switch is its name, and is left out if it is off. */
export function describeSettings(settings: Settings): string[] {
  return Object.entries(settings).flatMap(([name, value]) => {
    if (typeof value === "boolean") return value ? visible(name) : [];
    return visible(`${name} ${typeof value === "number" ? formatNumber(value) : value}`);
  });
}

/** A turn as people write it: "1000", "1,000", "1.000" or "1 000". */
export function parseTurn(text: string): number | undefined {
  const written = /^(\d+|\d{1,3}([,.'’\s]\d{3})+)$/.test(text.trim());
  return written ? Number(text.replace(/\D/g, "")) : undefined;
}

/** Text with its control characters shown as signs, such as ␛, and without any that reverse its direction. */
export function visible(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, (character) => {
    const code = character.charCodeAt(0);
    return code < 32 ? String.fromCharCode(0x2400 + code) : "\ufffd";
  });
}

/** A part of a whole as a CSS length. */
export function percent(part: number, whole = 1): string {
  return `${(100 * part) / (whole || 1)}%`;
}
