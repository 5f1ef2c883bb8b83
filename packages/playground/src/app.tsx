import "./shell/shell.css";
import { InputError } from "@arena/game";
import { render } from "preact";
import { readContest } from "./shell/contest";
import { followContest } from "./shell/contest-status";
import { Page } from "./shell/page";

async function start(): Promise<void> {
  try {
    const contest = readContest();
    // Which draft to open depends on who is signed in.
    if (contest) await followContest(contest);
    render(<Page contest={contest} />, document.body);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    render(<main class="box refusal">This page cannot start: {error.message}</main>, document.body);
  }
}

if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
else start();
