import { Name } from "../basics";

/** More names than this could not be read from the back of a room. */
const MAX_NAMED = 100;

/** Bots, side by side. */
export function Crowd({ names }: { names: readonly string[] }) {
  if (names.length > MAX_NAMED) return null;
  return (
    <ul class="crowd" style={{ "--size": Math.min(1.1, 3.8 / Math.sqrt(names.length)) }}>
      {names.map((name, index) => (
        <li key={name} style={{ "--order": index / names.length }}>
          <Name of={name} />
        </li>
      ))}
    </ul>
  );
}
