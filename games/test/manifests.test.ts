import { readdirSync, readFileSync } from "node:fs";
import { builtInGames } from "@arena/bots";
import { MANIFESTS } from "@arena/games";
import { rules } from "@arena/games/rules";
import { expect, test } from "vitest";

test("the list has every folder that holds a manifest", () => {
  const folders = readdirSync(new URL("..", import.meta.url), { recursive: true }).flatMap(
    (path) => /^(\w+)[/\\]manifest\.ts$/.exec(path)?.[1] ?? [],
  );
  expect(MANIFESTS.map(({ name }) => name).sort()).toEqual(folders.sort());
});

test.each(builtInGames)("$name has its rules' name, and a rules page that bears its title", (game) => {
  expect(rules[game.name].name).toBe(game.name);
  expect(readFileSync(game.rulesPage, "utf8").split("\n")[0]).toContain(game.title);
});

test("a slot has nothing for another game, whatever its name", () => {
  expect([rules.nim, rules.constructor]).toEqual([undefined, undefined]);
});
