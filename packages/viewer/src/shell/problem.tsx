import { capitalise, visible } from "./format";

/** Says that something cannot be shown, and why. */
export function Problem({ title, causes }: { title: string; causes: string[] }) {
  return (
    <div class="problem" role="alert">
      <h2>{visible(title)}</h2>
      {causes.map((cause) => (
        <p key={cause}>{capitalise(visible(cause))}</p>
      ))}
    </div>
  );
}
