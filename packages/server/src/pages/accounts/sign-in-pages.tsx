// The ways in: a private contest's front page, joining, signing in, and the organiser's first visit.
import { startOverAt } from "@arena/ui/account";
import type { SignedIn } from "../../accounts/routes";
import { to } from "../addresses";
import { request } from "../live/request";
import { useContestState } from "../live/use-live";
import { Form, TextField, Tick } from "../parts/form";
import { claimSignedOutCode, clearOthers, findSignedOutCode } from "./browser-storage";
import { FormPage, NewPassword, StaySignedIn } from "./form-page";

type Values = Record<string, string>;

/** Only its author can say whose such code is. If it was written in this tab, that is likely who is here. */
function OwnCode() {
  const where = findSignedOutCode(useContestState().contest.game);
  if (!where) return null;
  return (
    <Tick name="isOwnCode" isTicked={where === "this tab"}>
      I wrote the code that was left in {where}'s playground. Move it to my account.
    </Tick>
  );
}

/** Gives the browser to somebody who has just signed in, and goes to `address` or else to their own page. */
function enter({ id, role }: SignedIn, ownCodeOf?: string, address?: string): void {
  if (ownCodeOf) claimSignedOutCode(ownCodeOf, id);
  clearOthers(id);
  startOverAt(address ?? (role === "organiser" ? to.admin : to.mine), id);
}

/** The front page of a private contest, for somebody who is not signed in. */
export function PrivatePage({ isJoinable }: { isJoinable: boolean }) {
  return (
    <FormPage
      title="Welcome"
      about="This contest is private. Its names, ladder and matches are only for those who are signed in."
    >
      <p class="form inline">
        {isJoinable && (
          <a class="pill main" href={to.join}>
            Join the contest
          </a>
        )}
        <a class={isJoinable ? "pill" : "pill main"} href={to.signIn}>
          Sign in
        </a>
      </p>
    </FormPage>
  );
}

export function JoinPage({ code }: { code: string | null }) {
  const { isJoinable, isPublic, game } = useContestState().contest;
  async function join({ name, password, joinCode, stay, isOwnCode }: Values): Promise<void> {
    const account = await request("POST /api/accounts", { name, password, joinCode, stay: Boolean(stay) });
    enter(account, isOwnCode && game);
  }
  return (
    <FormPage
      title={isJoinable ? "Join the contest" : "Joining is closed"}
      about={
        isJoinable
          ? "A name and a password are all that you need."
          : "If you are late, ask the organiser to open it again."
      }
    >
      {isJoinable && (
        <div class="box">
          <Form submit="Join" onSubmit={join}>
            <TextField
              label="Join code"
              name="joinCode"
              autocomplete="off"
              defaultValue={code ?? ""}
              hint="The organiser has it. In a room, look at the big screen."
            />
            <TextField
              label="Name"
              name="name"
              autocomplete="username"
              hint={`${isPublic ? "Anyone can see" : "Everybody in the contest sees"} it on the ladder. A nickname or a team's name is fine.`}
            />
            <NewPassword />
            <OwnCode />
            <StaySignedIn />
          </Form>
        </div>
      )}
      <p>
        Joined already? <a href={to.signIn}>Sign in</a>
      </p>
    </FormPage>
  );
}

/** @param next - The address that the person came for. */
export function SignInPage({ why, next }: { why?: string; next?: string }) {
  const { game } = useContestState().contest;
  async function signIn({ name, password, stay, isOwnCode }: Values): Promise<void> {
    const account = await request("POST /api/sessions", { name, password, stay: Boolean(stay) });
    enter(account, isOwnCode && game, next);
  }
  return (
    <FormPage title="Sign in" about={why ?? "Use the name and password that you joined with, or were given."}>
      <div class="box">
        <Form submit="Sign in" onSubmit={signIn}>
          <TextField label="Name" name="name" autocomplete="username" />
          <TextField
            label="Password"
            name="password"
            type="password"
            autocomplete="current-password"
            hint="Forgotten it? The organiser can give you a new one."
          />
          <OwnCode />
          <StaySignedIn />
        </Form>
      </div>
      <p>
        New here? <a href={to.join}>Join the contest</a>
      </p>
    </FormPage>
  );
}

export function SetupPage({ setupKey }: { setupKey: string }) {
  async function setUp({ password, stay }: Values): Promise<void> {
    enter(await request("POST /api/setup", { key: setupKey, password, stay: Boolean(stay) }));
  }
  return (
    <FormPage title="Welcome, organiser" about="Choose your password. This link works only once.">
      <div class="box">
        <Form submit="Set the password" onSubmit={setUp}>
          <TextField
            label="Name"
            autocomplete="username"
            value="admin"
            readOnly
            hint="You sign in with this name from now on."
          />
          <NewPassword />
          <StaySignedIn />
        </Form>
      </div>
    </FormPage>
  );
}
