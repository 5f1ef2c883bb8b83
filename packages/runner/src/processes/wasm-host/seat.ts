// A seat's thread in a pool process.
import { StringDecoder } from "node:string_decoder";
import { LogBook } from "@arena/game/internal";
import { HANDOVER_MS, type Sandbox, withoutHome } from "@arena/wasm";
import type { Mailbox } from "./mailbox";
import type { Ended, Order, Report } from "./messages";
import { type BotStreams, runBot } from "./run-bot";

type Post = Mailbox<Report | { error: string }, Order>;

const MAX_HELD_BYTES = 65_536;
const MUCH_MEMORY_BYTES = 128 * 2 ** 20;
const STARVED =
  "it waits for more input, but has not answered. A bot must read every line, and flush its output after each answer.";

function play(post: Post, first: Order): Ended {
  const { file, seed } = first.begin as NonNullable<Order["begin"]>;
  const book = new LogBook();
  const decoder = new StringDecoder();
  let [order, input, bytes] = [first, first.input, ""];
  let machine: Sandbox["machine"] | undefined;
  let isStarved = false;

  const handOver = (running: Sandbox["machine"]): void => {
    running.sleep(HANDOVER_MS);
    post.send({ bytes, usedMs: running.usedMs });
    order = post.receive(Number.POSITIVE_INFINITY) as Order;
    [input, bytes] = [input + order.input, ""];
    running.allow(order.allowMs);
  };
  const streams: BotStreams = {
    readLine() {
      isStarved = input === "" && !order.endsInput;
      if (isStarved) machine?.stop({ kind: "timeout" });
      const line = input.slice(0, input.indexOf("\n") + 1);
      input = input.slice(line.length);
      return line;
    },
    write(stream, written) {
      const buffer = Buffer.from(written.buffer, written.byteOffset, written.length);
      if (stream === "log") book.write(order.turn, withoutHome(decoder.write(buffer)));
      else if (!order.isOver && machine) {
        bytes += buffer.toString("latin1");
        if (buffer.includes("\n") || bytes.length > MAX_HELD_BYTES) handOver(machine);
      }
    },
  };
  const ending = runBot(file, seed, streams, (sandbox) => {
    machine = sandbox.machine;
    machine.allow(order.allowMs);
  });
  return {
    bytes,
    usedMs: machine?.usedMs,
    ending: isStarved ? { kind: "timeout", cause: STARVED } : ending,
    output: book.close(),
    holdsMuch: (machine?.memory.buffer.byteLength ?? 0) > MUCH_MEMORY_BYTES,
  };
}

/** Plays each match that it is asked to begin. */
export function serveSeat(post: Post): never {
  for (;;) {
    try {
      post.send(play(post, post.receive(Number.POSITIVE_INFINITY) as Order));
    } catch (error) {
      post.send({ error: String(Object(error).message) });
    }
  }
}
