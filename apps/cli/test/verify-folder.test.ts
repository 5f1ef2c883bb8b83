import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { run } from "./tournament-command";

test("verify checks every replay of a results folder, without its bots", async () => {
  const cwd = folderWith();
  cpSync(new URL("../../../test/fixtures/v1/results", import.meta.url), join(cwd, "out"), {
    recursive: true,
  });
  expect(await run(cwd, ["verify", "out"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("19 of its 28 matches"),
  });
  const [first, second] = readdirSync(join(cwd, "out/replays")).map((name) => join(cwd, "out/replays", name));
  cpSync(first, second);
  expect(await run(cwd, ["verify", "out"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("A stored replay is damaged"),
  });
});
