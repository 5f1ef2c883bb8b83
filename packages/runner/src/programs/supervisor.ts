// The entry of a pool process's supervisor thread.
import { rmSync } from "node:fs";
import { Socket } from "node:net";
import { type MessagePort, workerData } from "node:worker_threads";
import { LIFELINE_FD, type Setup } from "../execute/messages";
import { type Shared, Slot } from "../hosts/slots";
import type { Request, Response } from "../hosts/supervisor-link";
import { Supervisor } from "../supervisor/supervisor";
import { writeAll } from "../system/blocking-io";

const { setup, shared, port } = workerData as { setup: Setup; shared: Shared; port: MessagePort };

function abandon(): void {
  supervisor.killBots();
  process.kill(process.pid, "SIGKILL");
}

const lifeline = new Socket({ fd: LIFELINE_FD });
const supervisor = new Supervisor(setup, shared, {
  report: (change, pid) => lifeline.write(`${change}${pid}\n`),
  abandon,
});

// The session sends a byte to end this process. If the line just closes, the session's own process was killed.
lifeline.on("data", abandon).on("error", () => {});
lifeline.on("close", () => {
  supervisor.killBots();
  try {
    rmSync(setup.folder, { recursive: true, force: true });
  } finally {
    abandon();
  }
});

// The playing thread may be blocked on us, and so could never hear of an error in the usual way.
process.on("uncaughtException", (error) => {
  writeAll(2, `${error.stack}\n`);
  abandon();
});

port.on("message", async ({ method, args, wantsReply }: Request) => {
  let response: Response;
  try {
    response = { value: await Reflect.apply(supervisor[method], supervisor, args) };
  } catch (error) {
    if (!wantsReply) throw error;
    response = { error: String(Object(error).stack) };
  }
  if (!wantsReply) return;
  port.postMessage(response);
  Atomics.add(shared.flags, Slot.Replies, 1);
  Atomics.notify(shared.flags, Slot.Replies);
});
