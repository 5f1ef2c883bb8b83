import { pathToFileURL } from "node:url";
import { InputError } from "@arena/game";
import type { Command } from "commander";
import { plain, print, printJson } from "../terminal/print";

export function register(program: Command): void {
  program
    .command("playground")
    .description("write pages for writing bots, and playing by hand, in a browser")
    .argument("[folder]", "where to write them", "arena-playground")
    .option("--json", "print the page's path as one JSON value")
    .addHelpText("after", "\nExamples:\n  arena playground\n  arena playground public/playground")
    .action(async (folder: string, flags: { json?: boolean }) => {
      if (process.env.ARENA_HANDOUT) {
        throw new InputError(
          "this one-file runner leaves out the playground, to stay small. Install the full arena command.",
        );
      }
      const { writePlayground } = await import("@arena/playground");
      const page = writePlayground(folder);
      if (flags.json) return printJson({ page });
      print(`Wrote the playground to ${plain(folder)}. Open this in a browser:\n  ${pathToFileURL(page)}`);
      print("It needs no server or network. To share it, copy the whole folder, or put it on any web host.");
    });
}
