import type { RenderableProps } from "preact";
import { useState } from "preact/hooks";
import { madeUpPassword } from "../../accounts/readable";
import { useContestState, useTitle } from "../live/use-live";
import { Greeting } from "../parts/basics";
import { TextField, Tick } from "../parts/form";

/** A narrow page around one form. */
export function FormPage({ title, about, children }: RenderableProps<{ title: string; about: string }>) {
  useTitle(title);
  return (
    <div class="form-page">
      <Greeting title={title}>
        <p class="quiet">{about}</p>
      </Greeting>
      {children}
    </div>
  );
}

export function StaySignedIn() {
  return <Tick name="stay">Stay signed in. Nobody else uses this computer.</Tick>;
}

/** Without TLS a password can be read on its way, so the page makes one up that is good for nothing else. */
export function NewPassword({ label = "Password" }: { label?: string }) {
  const { shortestPassword } = useContestState().contest.limits;
  const [madeUp] = useState(madeUpPassword);
  const field =
    location.protocol === "https:"
      ? {
          type: "password" as const,
          autocomplete: "new-password",
          hint: `At least ${shortestPassword} characters. Make up one that you use nowhere else.`,
        }
      : {
          defaultValue: madeUp,
          // A browser would offer what was in a plain field to the next person.
          autocomplete: "off",
          hint: "This one is made up for you: write it down. The connection is not encrypted, so never type one that you use elsewhere.",
        };
  return <TextField label={label} name="password" minLength={shortestPassword} {...field} />;
}
