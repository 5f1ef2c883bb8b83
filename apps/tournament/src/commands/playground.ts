import { pathToFileURL } from "node:url";
import type { Command } from "commander";
import { openInBrowser } from "../browser";
import { refuseInHandout } from "../one-file";
import { plain, print, printJson } from "../terminal/print";

export function register(program: Command): void {
  program
    .command("playground")
    .description("write bots, and play by hand, in a browser")
    .option("--out <dir>", "write its pages here, and do not open them (default: arena-playground)")
    .option("--json", "print the page's path as one JSON value")
    .addHelpText("after", "\nExamples:\n  arena playground\n  arena playground --out public/playground")
    .action(async (flags: { out?: string; json?: boolean }) => {
      refuseInHandout("the playground");
      const { writePlayground } = await import("@arena/playground");
      const folder = flags.out ?? "arena-playground";
      const page = writePlayground(folder);
      const opened = flags.out === undefined && (await openInBrowser(page));
      if (flags.json) return printJson({ page, opened });
      print(`Wrote the playground to ${plain(folder)}. ${opened ? "Opened" : "Open this in a browser"}:`);
      print(`  ${pathToFileURL(page)}`);
      print("It needs no server or network. To share it, copy the whole folder, or put it on any web host.");
    });
}
