import { percent } from "./format";

/** A part of a whole, as a bar. Without a label, screen readers skip it. */
export function Meter({ part, whole, label }: { part: number; whole: number; label?: string }) {
  const bar = <i style={{ width: percent(part, whole) }} />;
  return label ? (
    <span class="meter" role="img" aria-label={label}>
      {bar}
    </span>
  ) : (
    <span class="meter">{bar}</span>
  );
}
