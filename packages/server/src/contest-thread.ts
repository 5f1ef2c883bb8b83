// The program of every thread. Nothing in this folder runs on the thread that answers requests.
import { constants, getPriority, setPriority } from "node:os";
import { parentPort } from "node:worker_threads";
import { type Call, type Message, toFailure } from "./threads/messages";
import { JOBS } from "./work/jobs";

// Requests come first. Only Linux gives each thread a priority of its own, which the programs that it starts inherit.
if (process.platform === "linux")
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

parentPort?.on("message", async ({ id, name, args }: Call) => {
  let answer: Message;
  try {
    answer = { id, value: await Reflect.get(JOBS, name)(...args) };
  } catch (error) {
    answer = { id, failure: toFailure(error) };
  }
  parentPort?.postMessage(answer);
});
