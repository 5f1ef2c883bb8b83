// The program of every thread. Nothing in this folder runs on the thread that answers requests.
import { parentPort } from "node:worker_threads";
import { type Call, type Message, toFailure } from "../threads/messages";
import { JOBS } from "./jobs";

parentPort?.on("message", async ({ id, name, args }: Call) => {
  let answer: Message;
  try {
    answer = { id, value: await Reflect.get(JOBS, name)(...args) };
  } catch (error) {
    answer = { id, failure: toFailure(error) };
  }
  parentPort?.postMessage(answer);
});
