// The entry of the process that plays an environment's matches for Python. It ends when its input does.
// Its one argument is the temporary folder that Python made for it.
import { Console } from "node:console";
import { remove } from "@arena/support/files";
import { formatMessage, type Message, messageParser } from "./messages";
import { type Connection, serve } from "./serve";

/** Python sends a request only once the last has been answered. */
let hearRequest: (request: Message) => void;
const closing = new AbortController();
const connection: Connection = {
  receive: () =>
    new Promise((resolve) => {
      hearRequest = resolve;
    }),
  send(json, data) {
    process.stdout.cork();
    for (const piece of formatMessage(json, data)) process.stdout.write(piece);
    process.stdout.uncork();
  },
  closed: closing.signal,
};

// Standard output is Python's, and a game's rules may print.
globalThis.console = new Console(process.stderr);
// Python removes it too, but either of the two may have been killed.
process.on("exit", () => remove(process.argv[2]));
process.stdout.on("error", () => closing.abort());
process.on("SIGTERM", () => closing.abort());
// A bot's rejected promise is its own affair.
process.on("unhandledRejection", () => {});

// Input is read even while a request is being answered, so that Python's death is noticed at once. Python also says
// "close", since a process that it has forked may hold the pipe open.
process.stdin.on(
  "data",
  messageParser((message) => (message.json === "close" ? closing.abort() : hearRequest(message))),
);
for (const event of ["end", "error"]) process.stdin.on(event, () => closing.abort());
connection
  .receive()
  .then((opening) => serve(connection, opening))
  .then(
    () => process.stdout.end(() => process.exit(0)),
    (error) => process.stderr.write(`${Object(error).stack ?? error}\n`, () => process.exit(1)),
  );
