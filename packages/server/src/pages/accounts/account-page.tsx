import { Section, visible } from "@arena/viewer/internal/parts";
import { useState } from "preact/hooks";
import type { Me } from "../../api/shapes";
import { to } from "../addresses";
import { startOverAt } from "../live/page-owner";
import { request } from "../live/request";
import { ActionButton, Field, Form } from "../parts/form";
import { clearOthers, sendUnsaved } from "./browser-storage";
import { FormPage, NewPassword, StaySignedIn } from "./form-page";

async function signOut({ id }: Me): Promise<void> {
  await sendUnsaved(id);
  await request("DELETE /api/sessions", {});
  clearOthers();
  startOverAt(to.ladder);
}

export function AccountPage({ me }: { me: Me }) {
  const [isChanged, setChanged] = useState(false);
  async function change({ oldPassword, password, stay }: Record<string, string>): Promise<void> {
    await request("POST /api/me/password", { oldPassword, password, stay: Boolean(stay) });
    setChanged(true);
  }
  return (
    <FormPage
      title="Your account"
      about={`You are signed in as ${visible(me.name)}. On a shared computer, sign out when you leave.`}
    >
      <div class="actions more">
        <ActionButton main task={() => signOut(me)}>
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
            <StaySignedIn />
          </Form>
        )}
      </Section>
    </FormPage>
  );
}
