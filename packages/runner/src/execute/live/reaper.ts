import type { ChildProcess } from "node:child_process";
import { InputError } from "@arena/game";
import { cleanEnvironment, NODE_WORDS } from "../../system/child-processes";
import { programPath } from "../../system/program-files";
import { startProcess } from "../../system/start-process";

/**
 * A process that ends our bots if we are killed. A bot that waits for a line would notice that by itself, but one in a
 * loop would run for ever.
 */
export class Reaper {
  private constructor(private readonly child: ChildProcess) {}

  static async start(): Promise<Reaper> {
    const command = { words: [...NODE_WORDS, programPath("reaper.cjs")], cwd: ".", env: cleanEnvironment() };
    const child = await startProcess(command, ["pipe", "ignore", "ignore"]);
    if (typeof child === "string") throw new InputError(`Node cannot be started: ${child}.`, "machine-fault");
    child.stdin?.on("error", () => {});
    return new Reaper(child);
  }

  /** Has it answer for a bot's process until that exits. */
  watch(bot: ChildProcess): void {
    this.child.stdin?.write(`+${bot.pid}\n`);
    bot.on("exit", () => this.child.stdin?.write(`-${bot.pid}\n`));
  }

  close(): void {
    this.child.stdin?.end();
  }
}
