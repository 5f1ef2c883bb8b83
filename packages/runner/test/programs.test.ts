import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { runTournament } from "@arena/runner";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { readProgramHeader } from "../src/system/program-header";
import { startProcess } from "../src/system/start-process";
import { barePython, play, SHORT } from "./support";

const changed = (file, edit) => {
  const copy = Buffer.from(file);
  edit(copy);
  return copy;
};

/** The headers of a Windows program for x64, with one section of 512 bytes at 512. */
const WINDOWS_PROGRAM = changed(Buffer.alloc(1024), (file) => {
  file.write("MZ");
  file.writeUInt32LE(64, 0x3c);
  file.write("PE\0\0\x64\x86\x01", 64, "latin1");
  for (const field of [16, 20]) file.writeUInt32LE(512, 64 + 24 + field);
});

describe.runIf(process.platform === "linux")("a program that this machine cannot run", () => {
  const elf = () => readFileSync("/bin/cat");
  // The RISC-V program is marked as a core dump, so that an installed emulator does not claim it.
  const programs = [
    ["cut short", () => elf().subarray(0, 5000), "cut short or damaged"],
    ["only a header", () => elf().subarray(0, 20), "cut short or damaged"],
    [
      "for RISC-V",
      () => changed(elf(), (file) => file.writeUInt32LE(243 * 65536 + 4, 16)),
      "for riscv64 processors",
    ],
    ["for macOS", () => Buffer.from(`cffaedfe0c000001${"00".repeat(24)}`, "hex"), "a program for macOS"],
    [
      "for another loader",
      () => changed(elf(), (file) => file.write("/xx-", file.indexOf("/ld-"))),
      "another kind of Linux",
    ],
    [
      "without its library",
      () => changed(elf(), (file) => file.write("libq", file.indexOf("libc.so"))),
      "needs the library libq.so",
    ],
    ["without its interpreter", () => "#!/no/such/ruby\n", 'asks for "/no/such/ruby"'],
    ["without what env looks for", () => "#!/usr/bin/env -S no-ruby -w\n", 'asks for "no-ruby"'],
    ["with no path to its interpreter", () => "#!sh\n", "#!/usr/bin/env sh"],
  ];

  test("is a broken entry with its reason, as a file and as a command", async () => {
    const files = Object.fromEntries(programs.map(([name, content]) => [name, content()]));
    const cwd = folderWith({ ...files, empty: "", "bot.exe": WINDOWS_PROGRAM });
    for (const name of [...Object.keys(files), "empty"]) chmodSync(join(cwd, name), 0o755);
    const reasons = {
      ...Object.fromEntries(
        programs.flatMap(([name, , reason]) => [name, `cmd:"./${name}"`].map((entry) => [entry, reason])),
      ),
      "cmd:./empty": "cut short",
      // It is not told to set its run bit.
      ...(!process.env.WSL_DISTRO_NAME && { "bot.exe": "a program for Windows" }),
    };
    const entries = [...Object.keys(reasons), "random", "constant"];
    const options = { game: boulders, settings: SHORT, rounds: 1, jobs: 1, skipBroken: true };
    const { standings, skipped } = await runTournament({ ...options, cwd, entries });
    expect(standings).toHaveLength(2);
    for (const [entry, reason] of Object.entries(reasons))
      expect(skipped).toContainEqual({ entry, reason: expect.stringContaining(reason) });
  });
});

testWith("shell")("the command for a missing run bit works as it is printed", async () => {
  const cwd = folderWith({
    "ada's $bots/bot": "#!/bin/sh\nread a; read b; echo ready; while read c; do echo 1; done\n",
  });
  chmodSync(join(cwd, "ada's $bots/bot"), 0o644);
  const match = () => play({}, { cwd, bots: [`cmd:"./ada's $bots/bot"`, "random"] });
  const { message } = await match().catch((error) => error);
  execFileSync("sh", ["-c", /chmod .*/.exec(message)[0]]);
  expect((await match()).turns).toBe(20);
});

test("a program's header gives its system, processor and length", () => {
  expect(readProgramHeader(WINDOWS_PROGRAM)).toEqual({ system: "Windows", processor: "x64", length: 1024 });
  const node = readFileSync(process.execPath);
  const { processor = process.arch, length } = readProgramHeader(node);
  expect(processor).toBe(process.arch);
  expect(length).toBeLessThanOrEqual(node.length);
});

test("no bytes make reading a header fail, and no part of a program passes for all of it", () => {
  const start = fc.constantFrom("7f454c460201", "7f454c460101", "4d5a", "cffaedfe");
  const anyBytes = fc.property(start, fc.uint8Array({ maxLength: 300, size: "max" }), (magic, rest) => {
    expect(readProgramHeader(Buffer.concat([Buffer.from(magic, "hex"), rest])).length).toBeGreaterThanOrEqual(
      0,
    );
  });
  fc.assert(anyBytes, { seed: 1 });
  for (let cut = 2; cut < WINDOWS_PROGRAM.length; cut++)
    expect(readProgramHeader(WINDOWS_PROGRAM.subarray(0, cut)).length).toBeGreaterThan(cut);
});

testWith("shell").each([
  ["emits", ["/no/such/program"], "is missing (ENOENT)"],
  ["throws", ["/bin/sh", "x".repeat(2 ** 22)], "too long (E2BIG)"],
])("a failure that spawn %s is a reason, not an error", async (_, words, reason) => {
  expect(await startProcess({ words, cwd: ".", env: {} }, ["ignore"])).toContain(reason);
});

describe.runIf(process.platform === "linux")(
  "the machine's own refusal stops the run and blames nobody",
  () => {
    const command = [process.execPath, join(import.meta.dirname, "../../../apps/cli/bin/arena.cjs")];
    const tournament =
      "tournament boulders bot random --skip-broken --rounds 1 --jobs 1 --set games=5 --set practice=true";
    const after = (prepare, cwd, ...front) => {
      const [program, ...args] = [
        ...front,
        "sh",
        "-c",
        `${prepare} && exec "$@" ${tournament}`,
        "sh",
        ...command,
      ];
      return spawnSync(program, args, { cwd, encoding: "utf8" });
    };
    const files = { bot: `#!/usr/bin/env python3\n${barePython("")}` };

    testWith("python")("with too few open files for a bot's pipes", () => {
      const { status, stderr } = after("ulimit -n 40", folderWith(files));
      expect({ status, stderr }).toEqual({
        status: 2,
        stderr: expect.stringMatching(/EMFILE.*No bot is at fault/s),
      });
    });

    testWith("python", "bubblewrap")("with a temporary folder that is mounted noexec", () => {
      const prepare = 'mkdir t && mount -t tmpfs -o noexec none t && export TMPDIR="$PWD/t"';
      const { status, stderr } = after(prepare, folderWith(files), "unshare", "--map-root-user", "--mount");
      expect({ status, stderr }).toEqual({
        status: 2,
        stderr: expect.stringContaining("noexec. Set TMPDIR"),
      });
    });
  },
);
