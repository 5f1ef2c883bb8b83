import { Section, visible } from "@arena/viewer/internal/parts";
import { useState } from "preact/hooks";
import type { Me } from "../../api/shapes";
import { startOverAt, to } from "../addresses";
import { request } from "../live/request";
import { ActionButton, Field, Form } from "../parts/form";
import { FormPage, NewPassword } from "./form-page";

export function AccountPage({ me }: { me: Me }) {
  const [isChanged, setChanged] = useState(false);
  async function change({ oldPassword, password }: Record<string, string>): Promise<void> {
    await request("POST /api/me/password", { oldPassword, password });
    setChanged(true);
  }
  return (
    <FormPage
      title="Your account"
      about={`You are signed in as ${visible(me.name)}. On a shared computer, sign out when you leave.`}
    >
      <div class="actions more">
        <ActionButton
          main
          task={() => request("DELETE /api/sessions", {}).then(() => startOverAt(to.ladder))}
        >
          Sign out
        </ActionButton>
      </div>
      <Section title="Change your password" note="This signs you out everywhere else.">
        {isChanged ? (
          <p role="status">Your password is changed.</p>
        ) : (
          <Form submit="Change it" onSubmit={change}>
            <Field label="Old password" name="oldPassword" type="password" autocomplete="current-password" />
            <NewPassword label="New password" />
          </Form>
        )}
      </Section>
    </FormPage>
  );
}
