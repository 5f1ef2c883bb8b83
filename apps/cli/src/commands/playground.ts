import { pathToFileURL } from "node:url";
import { openInBrowser } from "../browser";
import { defineCommand } from "../help";
import { refuseInHandout } from "../one-file";
import { plain, print, printJson } from "../terminal/print";

export const command = defineCommand("playground", {
  summary: "write bots and play by hand in a browser",
  details: "It writes static pages, which work from disk and on any web host.",
  examples: ["", "--out public/playground"],
})
  .option(
    "--out <dir>",
    "only write the pages, to this folder; otherwise they go to arena-playground and are opened",
  )
  .option("--json", "print the page's path as JSON")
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
