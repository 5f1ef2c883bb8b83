/** A place, in its medal's colour if it has one. */
export function Rank({ of }: { of: number }) {
  return <span class={`rank rank${of}`}>{of}</span>;
}
