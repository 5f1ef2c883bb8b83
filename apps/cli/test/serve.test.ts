import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { runIn } from "./kits/command";
import { QUICK, run, serve, start, UNBOXED, until } from "./tournament-command";

const HANDOUT = fileURLToPath(new URL("../dist/handout.cjs", import.meta.url));
test("it says how to let the room in, ends well when asked, and goes on from its folder", async () => {
  const cwd = folderWith();
  const first = start(cwd, ["serve", "Boulders", ...QUICK, ...UNBOXED]);
  await until(() => first.output.stdout.includes("Ctrl-C"));
  first.child.kill("SIGTERM");
  const { status, stdout, stderr } = await first.ended;
  expect(status).toBe(0);
  expect(stdout).toContain("To let the room in, add --host 0.0.0.0.");
  expect(stdout).toMatch(/admin:\n {2}http:\/\/127\.0\.0\.1:\d+\/#\/setup\?key=/);
  expect(stderr).toContain("anyone who can join can run code as your user");
  expect(existsSync(join(cwd, "arena-contest", "boulders"))).toBe(true);

  const second = await serve(cwd, ["boulders", ...QUICK, ...UNBOXED]);
  expect(stdout).toContain(`Join code  ${second.joinCode}\n`);
  expect((await second.get("rules")).html).toContain("dynamite");
  for (const path of ["/", "/playground/", "/api/kits/py"])
    expect((await fetch(second.url + path)).status, path).toBe(200);

  const port = new URL(second.url).port;
  const refusals = await Promise.all([
    run(cwd, ["serve", "boulders", ...UNBOXED]),
    run(cwd, ["serve", "toonsplat", ...UNBOXED, "--port", port]),
    run(cwd, ["serve", "arena-contest/boulders"]),
  ]);
  expect(refusals).toMatchObject([
    { status: 2, stderr: expect.stringContaining("another server is using") },
    { status: 2, stderr: expect.stringContaining(`port ${port}.\nChoose another with --port.`) },
    { status: 2, stderr: expect.stringContaining("add --dir arena-contest/boulders") },
  ]);
});

test("flags stand over a file, whose paths start from its own folder", async () => {
  const cwd = folderWith({
    "cup/contest.toml": `game = "toonsplat"\nhouse-bots = []\ntitle = "Cup"\ndir = "kept"\njoin-code = "file"\nrules = "rules.md"
      deadline = 2020-06-01 15:00:00\npublic-url = "https://cup.example.org"\n[settings]\nsize = 12\nticks = 30`,
    "cup/rules.md": "Be *kind*.",
  });
  const { output } = start(cwd, ["serve", "cup/contest.toml", "--join-code", "typed", ...UNBOXED]);
  await until(() => output.stdout.includes("Ctrl-C"));
  expect(output.stdout).toMatch(
    /^Cup is being served.\n\n +Address +https:\/\/cup.example.org\n +Join code +typed\n/,
  );
  await until(() => output.stderr.includes("the deadline has passed: Mon Jun 01 2020 15:00:00"));
  // The corner of a QR code: a dark square of seven modules, in a light border of two.
  expect(output.stdout).toContain("██ ▄▄▄▄▄ █");
  expect(existsSync(join(cwd, "cup", "kept"))).toBe(true);
});

test("it never falls back from a sandbox that was asked for, and a handout has no server", async () => {
  const cwd = folderWith();
  const { status, stderr } = runIn(
    cwd,
    "/usr/bin/env",
    "PATH=",
    process.execPath,
    join(HANDOUT, "../arena.cjs"),
    "serve",
    "boulders",
    "--isolation=sandbox",
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining("the sandbox needs")]);
  expect(runIn(cwd, process.execPath, HANDOUT, "serve", "boulders")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("leaves out the contest server"),
  });
});
