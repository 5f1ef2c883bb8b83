import type { ComponentChildren } from "preact";
import { Field } from "../parts/form";
import { Greeting } from "../parts/greeting";
import { useSituation, useTitle } from "../shell/context";

/** A narrow page around one form. */
export function FormPage({
  title,
  about,
  children,
}: {
  title: string;
  about: string;
  children: ComponentChildren;
}) {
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

export function NewPassword({ label = "Password" }: { label?: string }) {
  const { shortestPassword } = useSituation().contest.limits;
  return (
    <Field
      label={label}
      name="password"
      type="password"
      autocomplete="new-password"
      minLength={shortestPassword}
      hint={`At least ${shortestPassword} characters. Make up one that you use nowhere else.`}
    />
  );
}
