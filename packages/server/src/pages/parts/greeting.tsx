import { Mascot } from "@arena/ui";
import type { ComponentChildren } from "preact";

/** The top of a page that has little else on it. */
export function Greeting({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <header class="greeting">
      <p class="greeters">
        <Mascot seat={0} /> <Mascot seat={1} />
      </p>
      <h1>{title}</h1>
      {children}
    </header>
  );
}
