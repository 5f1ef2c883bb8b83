// The entry of a pool process: a `PoolConfig` and then `Task`s come in on standard input, and `Reply`s go out.
import { Socket } from "node:net";
import { writeAll } from "../../system/blocking-io";
import { readLines } from "../../system/lines";
import { formatReply } from "../messages";
import { SupervisorClient } from "./supervisor-client";
import { TaskRunner } from "./task-runner";

// A bot's rejected promise is its own affair, and Ctrl-C is the session's.
process.on("unhandledRejection", () => {});
process.on("SIGINT", () => {});

let runner: TaskRunner | undefined;
const input = new Socket({ fd: 0, readable: true, writable: false });
input.on("error", () => {});
readLines(input, (line) => {
  const message = JSON.parse(line);
  if (runner) writeAll(1, formatReply(runner.perform(message)));
  else runner = new TaskRunner(message, new SupervisorClient(__dirname, message));
});
