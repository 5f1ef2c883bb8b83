// The entry of the process that plays an environment's matches for Python. It ends when its input does.
// Its one argument is the temporary folder that Python made for it.
import { Console } from "node:console";
import { EventEmitter, once } from "node:events";
import { remove } from "@arena/support/files";
import { formatMessage, type Message, parseMessages } from "./messages";
import { type Connection, serve } from "./serve";

const requests = new EventEmitter();
const closing = new AbortController();
const connection: Connection = {
  receive: async () => (await once(requests, "request"))[0] as Message,
  send(json, data) {
    process.stdout.cork();
    for (const piece of formatMessage(json, data)) process.stdout.write(piece);
    process.stdout.uncork();
  },
  closed: closing.signal,
};

/** Input is read even while a request is being answered, so that Python's death is noticed at once. */
async function listen(): Promise<void> {
  for await (const message of parseMessages(process.stdin)) {
    // Python also says so, since a process that it has forked may hold the pipe open.
    if (message.json === "close") return;
    requests.emit("request", message);
  }
}

// Standard output is Python's, and a game's rules may print.
globalThis.console = new Console(process.stderr);
// Python removes it too, but either of the two may have been killed.
process.on("exit", () => remove(process.argv[2]));
process.stdout.on("error", () => closing.abort());
process.on("SIGTERM", () => closing.abort());
// A bot's rejected promise is its own affair.
process.on("unhandledRejection", () => {});

listen().finally(() => closing.abort());
connection
  .receive()
  .then((opening) => serve(connection, opening))
  .then(
    () => process.stdout.end(() => process.exit(0)),
    (error) => process.stderr.write(`${Object(error).stack ?? error}\n`, () => process.exit(1)),
  );
