import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import { InputError } from "@arena/game";
import { interrupted } from "../interrupt";

/** Asks on standard error, and reads a line. A secret answer is not shown. */
export type Ask = (question: string, options?: { secret?: boolean }) => Promise<string>;

/**
 * Holds a conversation with whoever is at the terminal, or with lines that are piped in.
 *
 * @param otherWay - How to do without questions, for when no answer comes.
 */
export async function converse<T>(otherWay: string, talk: (ask: Ask) => Promise<T>): Promise<T> {
  let isShown = true;
  const output = new Writable({
    write(chunk, _, done) {
      if (isShown) process.stderr.write(chunk);
      done();
    },
  });
  const terminal = Boolean(process.stdin.isTTY);
  const reader = createInterface({
    input: process.stdin,
    output,
    terminal,
    historySize: 0,
    signal: interrupted,
  });
  // While a line is being edited, Ctrl-C is only a key.
  reader.on("SIGINT", () => process.emit("SIGINT"));
  const lines = reader[Symbol.asyncIterator]();
  try {
    return await talk(async (question, { secret = false } = {}) => {
      if (terminal) {
        reader.setPrompt(`${question}: `);
        reader.prompt();
      }
      isShown = !secret;
      const { done, value } = await lines.next();
      isShown = true;
      if (terminal && (secret || done)) process.stderr.write("\n");
      if (done) throw new InputError(`no ${question.toLowerCase()} was given. ${otherWay}`);
      return value;
    });
  } finally {
    reader.close();
  }
}
