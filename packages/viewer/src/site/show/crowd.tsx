import { compareText } from "@arena/game/internal/text";
import { Name } from "../../shell/name";

/** More names than this could not be read from the back of a room. */
const MAX_NAMED = 100;

/** Bots in the order of the alphabet, which gives nothing away. */
export function Crowd({ bots }: { bots: readonly { name: string }[] }) {
  if (bots.length > MAX_NAMED) return null;
  const names = bots.map(({ name }) => name).sort(compareText);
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
