import "./shell/shell.css";
import { InputError } from "@arena/game";
import { RequestFailure } from "@arena/server/internal/client";
import { noteSignedIn } from "@arena/ui/account";
import { render } from "preact";
import { loadDrafts } from "./drafts";
import { Page } from "./page";
import { readContest } from "./shell/contest";
import { followContest } from "./shell/contest-status";

async function start(): Promise<void> {
  try {
    const contest = readContest();
    if (contest) {
      noteSignedIn(contest.account?.id);
      followContest(contest);
      await loadDrafts(contest);
    }
    render(<Page contest={contest} />, document.body);
  } catch (error) {
    if (!(error instanceof InputError || error instanceof RequestFailure)) throw error;
    const words =
      error instanceof RequestFailure
        ? `Your drafts could not be loaded. ${error.message} Reload the page to try again.`
        : `This page cannot start: ${error.message}`;
    render(<main class="box refusal">{words}</main>, document.body);
  }
}

if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
else start();
