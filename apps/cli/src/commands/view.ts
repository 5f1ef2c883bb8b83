import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { InputError, verifyReplay, withoutLogs } from "@arena/game";
import { readReplay } from "@arena/runner";
import { loadGame, stoppingLoops } from "@arena/runner/internal";
import { openInBrowser } from "../browser";
import { gameFlag, requireReplaceable } from "../flags";
import { changedRulesAdvice, gameOfReplay, noticingPictureFaults } from "../games";
import { defineCommand } from "../help";
import { plain, print, printJson } from "../terminal/print";

interface Flags {
  out?: string;
  logs: boolean;
  spoilers: boolean;
  game?: string;
  json?: boolean;
}

export const command = defineCommand("view", {
  summary: "watch a replay in the browser, or save it as one page",
  examples: ["match.json", "final.json --out final.html --no-logs"],
})
  .argument("<replay>", "a replay file")
  .option("--out <file>", "write the page here instead of opening it")
  .option("--no-logs", "leave out the bots' logs and drawings, for publishing")
  .option("--no-spoilers", "hide the result, and all that is still to come, until the end")
  .addOption(gameFlag())
  .option("--json", "print the page's path as JSON")
  .action(async (path: string, flags: Flags) => {
    const replay = readReplay(path);
    const game = gameOfReplay(replay, flags.game);
    const { rules } = await loadGame(game);
    const [problem] = stoppingLoops(() => verifyReplay(rules, replay));
    if (problem)
      throw new InputError([`${path} does not verify: ${problem}`, ...changedRulesAdvice(game)].join(" "));
    requireReplaceable("--out", flags.out, ".html");

    const { renderReplayPage } = await import("@arena/viewer/node");
    const page = resolve(flags.out ?? join(mkdtempSync(join(tmpdir(), "arena-view-")), "replay.html"));
    mkdirSync(dirname(page), { recursive: true });
    const shown = flags.logs ? replay : withoutLogs(replay);
    writeFileSync(
      page,
      renderReplayPage(shown, { game: noticingPictureFaults(rules), spoilers: flags.spoilers }),
    );
    const opened = flags.out === undefined && (await openInBrowser(page));
    if (flags.json) return printJson({ page, opened });
    const lead = opened ? "Opened" : flags.out ? "Wrote" : "Open this page in a browser:";
    print(`${lead} ${plain(flags.out ?? page)}`);
  });
