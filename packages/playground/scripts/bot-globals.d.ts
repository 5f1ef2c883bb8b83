/** What you print goes to your log, which the viewer shows turn by turn. */
declare var console: Record<
  "log" | "info" | "warn" | "error" | "debug" | "table",
  (...values: unknown[]) => void
>;
declare var performance: {
  /** Milliseconds from some fixed moment. A bot that depends on it does not play the same match twice. */
  now(): number;
};
/** A deep copy of a value. */
declare function structuredClone<T>(value: T): T;
/** Decodes base64, to one character for each byte. */
declare function atob(base64: string): string;
/** Encodes one character for each byte as base64. */
declare function btoa(bytes: string): string;
