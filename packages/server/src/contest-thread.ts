// The program of every other thread. It runs jobs, so that they cannot hold up requests.

import { constants, getPriority, setPriority } from "node:os";
import { parentPort, workerData } from "node:worker_threads";
import * as jobs from "./contest/jobs";
import { type JobCall, type Message, toPlainError } from "./threads/messages";

// Requests come first. Only Linux gives each thread a priority of its own, which the programs that it starts inherit.
// A thread with no contest loads the game before there are requests, and must not miss its limit on a busy machine.
if (process.platform === "linux" && workerData)
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

parentPort?.on("message", async ({ id, name, args }: JobCall) => {
  let answer: Message;
  try {
    answer = { id, value: await Reflect.get(jobs, name)(...args) };
  } catch (error) {
    answer = { id, failure: toPlainError(error) };
  }
  parentPort?.postMessage(answer);
});
