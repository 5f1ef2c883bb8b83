import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { arena, runIn } from "./kits/command";

const LAUNCHER = fileURLToPath(new URL("../bin/arena.cjs", import.meta.url));
const HANDOUT = fileURLToPath(new URL("../dist/handout.cjs", import.meta.url));
const UNBOUNDED = `import { defineGame, z } from "@arena/game/define";
export default defineGame({
  name: "heap", rulesVersion: 1, view: z.object({ stones: z.int().min(0) }), action: z.boolean(),
  start: () => ({ stones: 0 }), toMove: () => [], see: (state) => state, play() {}, winner: () => null,
});`;

test("it replaces the module, and keeps an example that was edited", () => {
  const cwd = folderWith();
  expect(arena(cwd, "env", "toonsplat", "--out", "learn")).toContain("python3 train.py");
  const edited = ["train.py", "arena_env/__init__.py"].map((name) => join(cwd, "learn", name));
  for (const path of edited) writeFileSync(path, "edited");
  const { kept } = JSON.parse(arena(cwd, "env", "toonsplat", "--out", "learn", "--json"));
  expect(kept).toEqual([join("learn", "train.py")]);
  expect(edited.map((path) => readFileSync(path, "utf8") === "edited")).toEqual([true, false]);
  const { helper } = JSON.parse(readFileSync(join(cwd, "learn/arena_env/installation.json"), "utf8"));
  expect(existsSync(helper)).toBe(true);
});

test.each([
  ["a module of the user's own", LAUNCHER, "boulders", "Arena did not write it"],
  ["a shape with no bound", LAUNCHER, "./game.js", "view.stones has no bound. Add .max(...) to it."],
  ["a handout", HANDOUT, "boulders", "Install the full arena command"],
])("it writes nothing, and says why, for %s", (_, command, game, cause) => {
  const cwd = folderWith({ "arena_env/mine.py": "", "game.js": UNBOUNDED });
  expect(runIn(cwd, process.execPath, command, "env", game, "--out", ".")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
  expect(readdirSync(cwd, { recursive: true })).toHaveLength(3);
});
