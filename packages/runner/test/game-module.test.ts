import { realpathSync } from "node:fs";
import { join } from "node:path";
import { loadGame } from "@arena/runner/internal";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { GOLF } from "./tournament-bots";

async function packageOf(exports) {
  const cwd = realpathSync(folderWith({ "game/golf.js": `${exports}\n${GOLF}` }));
  return { cwd, game: (await loadGame("game/golf.js", cwd)).package };
}

test("a game's module names its title, and its rules page from its own folder", async () => {
  const { cwd, game } = await packageOf('export const title = "Crazy Golf", rulesPage = "./rules.md";');
  expect(game).toMatchObject({ title: "Crazy Golf", rulesPage: join(cwd, "game", "rules.md") });
});

test("without them, its title is its name and it has no page", async () => {
  expect((await packageOf("")).game).toMatchObject({ title: "Golf", rulesPage: undefined });
});

test.each(["title", "rulesPage", "kits"])("an export %s that is no string is refused", async (name) => {
  await expect(packageOf(`export const ${name} = 7;`)).rejects.toThrow(
    `the export ${name} of the game "game/golf.js" must be a string, got 7.`,
  );
});
