// The entry of a pool process: a `Setup` and then `Task`s come in on standard input, and `Reply`s go out.
import { Socket } from "node:net";
import { loadRules } from "../hosts/javascript";
import { SupervisorLink } from "../hosts/supervisor-link";
import { Table } from "../hosts/table";
import { writeAll } from "../system/blocking-io";
import { readLines } from "../system/lines";

// A bot's rejected promise is its own affair, and Ctrl-C is the session's.
process.on("unhandledRejection", () => {});
process.on("SIGINT", () => {});

let table: Table | undefined;
const input = new Socket({ fd: 0, readable: true, writable: false });
input.on("error", () => {});
readLines(input, (line) => {
  const message = JSON.parse(line);
  if (table) writeAll(1, `${JSON.stringify(table.perform(message))}\n`);
  else table = new Table(loadRules(message.gameFile), message, new SupervisorLink(__dirname, message));
});
