import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { drive, kit, python } from "./kits/drive";

const test = testWith("python");
const JUDGE = readFileSync(kit("toonsplat", "cpp", "judge.py"));

/** In the runner's place, to show what it is asked. The command's own tests use the real one. */
const ECHO = "console.log(process.argv.slice(2).join('|')); process.exitCode = 5;";

function judge(files, line, onlyPath = undefined) {
  const folder = folderWith({ "judge.py": JUDGE, "arena.cjs": ECHO, ...files });
  const command = python("toonsplat", join(folder, "judge.py"), ...line.split(" ").filter(Boolean));
  return drive({ ...command, env: onlyPath ? { PATH: join(folder, onlyPath) } : {} }, [], folder);
}

const BOTH = { "boulders.h": "", "toonsplat.h": "" };

test.each([
  [{ "toonsplat.h": "" }, "./a ./b ./replay.json", "match|toonsplat|./a|./b|--replay|./replay.json"],
  [
    { "boulders.py": "" },
    "random champion --seed 7 --json",
    "match|boulders|random|champion|--seed|7|--json",
  ],
  [
    { "boulders.h": "" },
    "--json a --set=games=9 --seed -1 b",
    "match|boulders|a|b|--json|--set=games=9|--seed|-1",
  ],
  [BOTH, "a b --game boulders", "match|boulders|a|b"],
  [BOTH, "--game=toonsplat a b", "match|toonsplat|a|b"],
  [{ ...BOTH, b: "\0arena-kit:boulders\0" }, "random ./b", "match|boulders|random|./b"],
  [{ ...BOTH, "b.exe": "\0arena-kit:toonsplat\0" }, "me=./b@x=1 a", "match|toonsplat|me=./b@x=1|a"],
  [{ ...BOTH, "a.cpp": '#include "toonsplat.h"' }, "a.cpp b", "match|toonsplat|a.cpp|b"],
  [{ ...BOTH, "a.py": Buffer.from("from boulders import *", "utf16le") }, "a.py b", "match|boulders|a.py|b"],
  [{ ...BOTH, "a.ts": "class A extends ToonSplatBot {}" }, "a.ts b", "match|toonsplat|a.ts|b"],
])("hands over to the runner and passes on its status: %j, %s", (files, line, asked) => {
  expect(judge(files, line)).toMatchObject({ answers: [asked], status: 5 });
});

test.each([
  [BOTH, "random champion", "Add --game boulders or --game toonsplat"],
  [BOTH, "", "expected two bots and perhaps a replay file, got none"],
  [{ "toonsplat.h": "", "c.cpp": "my work" }, "a b c.cpp", "the replay would overwrite c.cpp"],
])("refuses bad usage: %j, %s", (files, line, message) => {
  expect(judge(files, line)).toMatchObject({
    answers: [],
    stderr: expect.stringContaining(message),
    status: 2,
  });
});

test("says when arena.cjs was left behind", () => {
  const script = kit("toonsplat", "cpp", "judge.py");
  const { stderr, status } = drive(python("toonsplat", script, "a", "b"), [], dirname(script));
  expect(stderr).toContain("arena.cjs is missing");
  expect(status).toBe(2);
});

testWith("python", "shell").each([
  [{}, "there is no `node` on the PATH"],
  [{ "bin/node": "#!/bin/sh\necho v18.19.0\n" }, "is v18.19.0"],
])("says what to install without Node 20: %j", (files, cause) => {
  const { stderr, status } = judge({ "toonsplat.h": "", ...files }, "a b", "bin");
  expect(stderr).toContain(cause);
  expect(stderr).toContain("Install Node.js 20 or later");
  expect(status).toBe(2);
});
