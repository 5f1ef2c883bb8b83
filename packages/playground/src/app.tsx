import "./shell/shell.css";
import { InputError } from "@arena/game";
import { render } from "preact";
import { readContest } from "./shell/contest";
import { Page } from "./shell/page";

function start(): void {
  try {
    render(<Page contest={readContest()} />, document.body);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    render(<main class="box refusal">This page cannot start: {error.message}</main>, document.body);
  }
}

if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
else start();
