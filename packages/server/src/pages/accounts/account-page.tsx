import { visible } from "@arena/ui";
import { startOverAt } from "@arena/ui/account";
import { Section } from "@arena/ui/results";
import { useState } from "preact/hooks";
import type { Me } from "../../accounts/routes";
import { signedOutCookie } from "../../accounts/signed-out";
import { to } from "../addresses";
import { request } from "../live/request";
import { ActionButton, Form, TextField } from "../parts/form";
import { clearOthers, sendUnsaved } from "./browser-storage";
import { FormPage, NewPassword, StaySignedIn } from "./form-page";

/** How long the server has to take the last drafts and end the sign-in. */
const PATIENCE_MS = 3000;
/** Longer than any sign-in lasts. */
const YEAR_SECONDS = 365 * 86_400;

/** It does not depend on the server. */
async function signOut({ id }: Me): Promise<void> {
  await new Promise((resolve, reject) => {
    setTimeout(reject, PATIENCE_MS);
    sendUnsaved(id)
      .then(() => request("DELETE /api/sessions", {}))
      .then(resolve, reject);
  }).catch(() => {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs TLS, which a classroom's server may lack.
    document.cookie = `${signedOutCookie(id)}=yes; Path=/; Max-Age=${YEAR_SECONDS}; SameSite=Strict`;
  });
  clearOthers();
  startOverAt(to.ladder, null);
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
            <TextField
              label="Old password"
              name="oldPassword"
              type="password"
              autocomplete="current-password"
            />
            <NewPassword label="New password" />
            <StaySignedIn />
          </Form>
        )}
      </Section>
    </FormPage>
  );
}
