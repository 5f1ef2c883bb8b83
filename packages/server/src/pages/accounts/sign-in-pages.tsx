// The three ways in: joining, signing in, and the organiser's first visit.
import { startOverAt, to } from "../addresses";
import { request } from "../live/request";
import { Field, Form } from "../parts/form";
import { useSituation } from "../shell/context";
import { FormPage, NewPassword } from "./form-page";

export function JoinPage({ code }: { code: string | null }) {
  const { isJoinable } = useSituation().contest;
  async function join({ name, password, joinCode }: Record<string, string>): Promise<void> {
    await request("POST /api/accounts", { name, password, joinCode });
    startOverAt(to.mine);
  }
  return (
    <FormPage
      title={isJoinable ? "Join the contest" : "Joining is closed"}
      about={
        isJoinable
          ? "Pick a name and a password. You need no email."
          : "If you are late, ask the organiser to open it again."
      }
    >
      {isJoinable && (
        <div class="box">
          <Form submit="Join" onSubmit={join}>
            <Field
              label="Join code"
              name="joinCode"
              autocomplete="off"
              defaultValue={code ?? ""}
              hint="The organiser has it. In a room, look at the big screen."
            />
            <Field
              label="Name"
              name="name"
              autocomplete="username"
              hint="Everybody sees it on the ladder. A nickname or a team's name is fine."
            />
            <NewPassword />
          </Form>
        </div>
      )}
      <p>
        Joined already? <a href={to.signIn}>Sign in</a>
      </p>
    </FormPage>
  );
}

export function SignInPage({ why = "Use the name and password that you joined with." }: { why?: string }) {
  async function signIn({ name, password }: Record<string, string>): Promise<void> {
    await request("POST /api/sessions", { name, password });
    const { me } = await request("GET /api/me", {});
    startOverAt(me?.role === "organiser" ? to.admin : to.mine);
  }
  return (
    <FormPage title="Sign in" about={why}>
      <div class="box">
        <Form submit="Sign in" onSubmit={signIn}>
          <Field label="Name" name="name" autocomplete="username" />
          <Field
            label="Password"
            name="password"
            type="password"
            autocomplete="current-password"
            hint="Forgotten it? The organiser can give you a new one."
          />
        </Form>
      </div>
      <p>
        New here? <a href={to.join}>Join the contest</a>
      </p>
    </FormPage>
  );
}

export function SetupPage({ setupKey }: { setupKey: string }) {
  async function setUp({ password }: Record<string, string>): Promise<void> {
    await request("POST /api/setup", { key: setupKey, password });
    startOverAt(to.admin);
  }
  return (
    <FormPage title="Welcome, organiser" about="Choose your password. This link works only once.">
      <div class="box">
        <Form submit="Set the password" onSubmit={setUp}>
          <Field
            label="Name"
            autocomplete="username"
            value="admin"
            readOnly
            hint="You sign in with this name from now on."
          />
          <NewPassword />
        </Form>
      </div>
    </FormPage>
  );
}
