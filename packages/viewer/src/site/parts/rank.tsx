/** A place, in its medal's colour if it has one. `medal` is its place among those who can win one, or 0. */
export function Rank({ of, medal = of }: { of: number; medal?: number }) {
  return <span class={`rank rank${medal}`}>{of}</span>;
}
