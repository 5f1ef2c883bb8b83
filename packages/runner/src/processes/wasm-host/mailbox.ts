import { type MessagePort, receiveMessageOnPort } from "node:worker_threads";

/** One end of a line between two threads that take turns, and so never return to their event loops. */
export class Mailbox<Sent, Received> {
  /** @param counts - How many messages wait for each end. */
  constructor(
    private readonly port: MessagePort,
    private readonly counts: Int32Array,
    private readonly end: 0 | 1,
  ) {}

  send(message: Sent): void {
    this.port.postMessage(message);
    Atomics.add(this.counts, 1 - this.end, 1);
    Atomics.notify(this.counts, 1 - this.end);
  }

  /** Gives nothing if no message has come in that time. */
  receive(withinMs: number): Received | undefined {
    if (Atomics.wait(this.counts, this.end, 0, withinMs) === "timed-out") return undefined;
    // The notice of one message may come after it has been taken.
    if (Atomics.load(this.counts, this.end) === 0) return this.receive(withinMs);
    Atomics.sub(this.counts, this.end, 1);
    return receiveMessageOnPort(this.port)?.message;
  }
}
