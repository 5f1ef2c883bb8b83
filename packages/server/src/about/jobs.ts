import { readFileSync } from "node:fs";
import { formatTimeControl, type Game } from "@arena/game";
import { describeLanguage, type LoadedGame, packGame, planStarter } from "@arena/runner/internal";
import { LANGUAGE_NAMES } from "../core/languages";
import type { Config } from "../core/services";
import { zipOf } from "../core/zip";
import { loadGame, threadData } from "../threads/worker";
import { kitReadme } from "./kit-readme";
import type { Toolset } from "./routes";

const RUNNER = "arena.cjs";

/** The flags that give a match the contest's settings and clock, where those are not the game's own. */
function contestFlags(rules: Game): string[] {
  const { settings, time } = threadData.run;
  const changed = Object.entries(settings).filter(([name, value]) => value !== rules.settings[name].default);
  const clock = typeof time === "string" ? time : formatTimeControl(time);
  return [
    ...changed.flatMap(([name, value]) => ["--set", `${name}=${value}`]),
    ...(clock === formatTimeControl(rules.defaultTime) ? [] : ["--time", clock]),
  ];
}

/** A runner has the built-in games inside it. Any other lies beside it. */
async function gameForKit(game: LoadedGame, hasRunner: boolean) {
  const { game: source, cwd } = threadData.run;
  if (typeof source !== "string" || !hasRunner)
    return { files: [], package: game.package, hasRandom: game.houseBots.has("random") };
  return { ...(await packGame(game.package, source, cwd)), hasRandom: game.package.kitSource !== undefined };
}

/** What `arena new` would write and all that a match needs, as a zip. A kit that has no README of its own gets one. */
export async function packKit(
  file: string,
  { handout = {}, typescriptRunner }: Pick<Config, "handout" | "typescriptRunner">,
): Promise<Uint8Array> {
  const loaded = await loadGame();
  const runner = file.endsWith(".ts") ? typescriptRunner : handout[RUNNER];
  const game = await gameForKit(loaded, runner !== undefined);
  // The rest of the handout knows only the built-in games.
  const extras = typeof threadData.run.game === "string" ? {} : handout;
  const files = new Map([...planStarter({ game: game.package, file, handout: extras }, file), ...game.files]);
  if (runner) files.set(RUNNER, readFileSync(runner));
  const names = [...files.keys()];
  if (!names.some((name) => /^readme\b/i.test(name))) {
    const opponent = game.hasRandom ? "random" : file;
    const flags = contestFlags(loaded.rules);
    files.set("README.txt", kitReadme({ game: game.package.name, file, opponent, flags, names }));
  }
  return zipOf(files);
}

/** Asks this machine's compilers and runtimes about themselves. */
export function findToolsets(): Promise<Toolset[]> {
  const languages = LANGUAGE_NAMES.filter((language) => language !== "other" && language !== "wasm");
  return Promise.all(
    languages.map(async (language) => {
      const driver = language === "typescript" ? "javascript" : language;
      const found = await describeLanguage(driver, threadData.run.isolation);
      return { language, version: null, libraries: [], ...found };
    }),
  );
}
