import { to } from "../addresses";
import { FormPage } from "./form-page";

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
