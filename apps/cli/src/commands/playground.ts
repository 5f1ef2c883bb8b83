import { pathToFileURL } from "node:url";
import { openInBrowser } from "../browser";
import { findGame } from "../games";
import { defineCommand } from "../help";
import { refuseInHandout } from "../one-file";
import { plain, print, printJson } from "../terminal/print";

export const command = defineCommand("playground", {
  summary: "write bots and play by hand in a browser",
  details: "It writes static pages, which work from disk and on any web host.",
  examples: ["", "./nim.ts", "--out public/playground"],
})
  .argument("[game]", "the path or package name of a game made with defineGame (default: the built-in games)")
  .option(
    "--out <dir>",
    "only write the pages, to this folder; otherwise they go to arena-playground and are opened",
  )
  .option("--json", "print the page's path as JSON")
  .action(async (word: string | undefined, flags: { out?: string; json?: boolean }) => {
    refuseInHandout("the playground");
    const game = word === undefined ? undefined : findGame(word);
    const { gameScript, writePlayground } = await import("@arena/playground");
    const folder = flags.out ?? "arena-playground";
    const page = writePlayground(folder, typeof game === "string" ? await gameScript(game) : undefined);
    const opened = flags.out === undefined && (await openInBrowser(page));
    if (flags.json) return printJson({ page, opened });
    print(`Wrote the playground to ${plain(folder)}. ${opened ? "Opened" : "Open this in a browser"}:`);
    print(`  ${pathToFileURL(page)}`);
    print("It needs no server or network. To share it, copy the whole folder, or put it on any web host.");
  });
