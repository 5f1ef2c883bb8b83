import { capitalise } from "@arena/support/text";
import { visible } from "./format";

/** What cannot be shown, and why. */
export interface ProblemText {
  title: string;
  causes: string[];
}

export function Problem({ title, causes }: ProblemText) {
  return (
    <div class="problem" role="alert">
      <h2>{visible(title)}</h2>
      {causes.map((cause) => (
        <p key={cause}>{capitalise(visible(cause))}</p>
      ))}
    </div>
  );
}

/** In place of a page that the address asks for, but that is not there. */
export function Missing({ title, cause }: { title: string; cause: string }) {
  return (
    <>
      <h1>Not found</h1>
      <Problem title={title} causes={[cause]} />
    </>
  );
}
