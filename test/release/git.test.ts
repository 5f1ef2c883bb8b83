import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { testWith } from "../support/programs";
import {
  emptyProject,
  expectWorkingCommand,
  expectWorkingEnvironment,
  manifestOf,
  ONLINE,
  ROOT,
  sh,
} from "./support";

const project = emptyProject();

test("the root package lists all that the command needs", () => {
  expect(manifestOf(".").dependencies).toEqual(manifestOf("apps/cli").dependencies);
});

test("the command installs from a git URL", async () => {
  // Sharing the build cache saves a minute. Its keys cover the sources, so a file that was never committed still fails.
  await sh(project, 'npm install --allow-git=root "git+$URL"', {
    ...ONLINE,
    URL: pathToFileURL(ROOT).href,
    TURBO_CACHE_DIR: process.env.TURBO_CACHE_DIR ?? join(ROOT, ".turbo/cache"),
  });
  await expectWorkingCommand(project);
});

testWith("gymnasium")("its environment for learning works", async () => {
  await sh(project, "npx --no arena env toonsplat --out learn");
  await expectWorkingEnvironment(join(project, "learn"));
});

test("it has every file of the command, with which the tarballs host a contest", () => {
  const filesIn = (root) => readdirSync(join(root, "apps/cli/dist"), { recursive: true }).sort();
  expect(filesIn(join(project, "node_modules", manifestOf(".").name))).toEqual(filesIn(ROOT));
});
