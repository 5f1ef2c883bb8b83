// What Windows and macOS need, as far as it can be tried on any system.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { readResults, runTournament } from "@arena/runner";
import { shellLine } from "@arena/support/text";
import { afterEach, expect, test, vi } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { flagsForTarget } from "../src/languages/cpp/toolchain";
import { nativeDebugger } from "../src/languages/native";
import { SHORT, withEnv } from "./support";

afterEach(() => {
  for (const name of ["node:fs", "libsql", "../src/system/child-processes"]) vi.doUnmock(name);
  vi.resetModules();
});

test("on Windows, an app execution alias and a batch file are programs, and a script is not", async () => {
  const folder = folderWith({ "python.exe": "#!", "run.bat": "#!", "bot.py": "#!" });
  vi.resetModules();
  vi.doMock("../src/system/child-processes", () => ({ IS_WINDOWS: true }));
  vi.doMock("node:fs", async (original) => ({
    ...(await original()),
    statSync() {
      throw Object.assign(new Error("permission denied"), { code: "EACCES" });
    },
  }));
  const { findProgram } = await import("../src/system/find-program");
  const found = await withEnv({ PATH: `"${folder}"` }, () =>
    ["python", "./run.bat", "./bot.py"].map((name) => findProgram(name, folder)),
  );
  expect(found).toEqual([join(folder, "python.exe"), join(folder, "run.bat"), undefined]);
});

test("without libsql's native module, Node's own SQLite is used, or the error says what to install", async () => {
  vi.doMock("libsql", () => ({
    get default() {
      throw new Error("Cannot find module '@libsql/win32-arm64-msvc'");
    },
  }));
  const { loadSqlite } = await import("@arena/support/sqlite");
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 22 || major === 23 || (major === 22 && minor < 16)) {
    await expect(loadSqlite()).rejects.toMatchObject({
      code: "machine-fault",
      message: expect.stringContaining("Install Node 22.16 or later"),
    });
    return;
  }
  const connection = new (await loadSqlite())(":memory:");
  expect(connection.prepare("SELECT ?, 2").raw().get(["a"])).toEqual(["a", 2]);
  const junk = join(folderWith({ junk: "x".repeat(999) }), "junk");
  expect(() => connection.prepare("ATTACH ? AS junk").run([junk])).toThrow(
    expect.objectContaining({ code: "SQLITE_NOTADB" }),
  );
});

test("results are read from a folder whose name means something in a URI", async () => {
  const out = join(folderWith(), "é 100%25 #1");
  await runTournament({ game: boulders, settings: SHORT, rounds: 1, entries: ["random", "constant"], out });
  expect((await readResults(out)).result.standings).toHaveLength(2);
});

test.each([
  ["x86_64-w64-mingw32", ["-static", "-Wl,--stack,8388608"]],
  ["aarch64-w64-windows-gnu", ["-static", "-Wl,--stack,8388608"]],
  ["x86_64-pc-windows-msvc", ["-Wl,/STACK:8388608"]],
  ["x86_64-linux-gnu", []],
  ["arm64-apple-darwin23.0.0", []],
])("a compiler for %s gets the flags %j", (target, flags) => {
  expect(flagsForTarget(target)).toEqual(flags);
});

test("a debugger's command is one that PowerShell can run", () => {
  expect(shellLine(["C:\\Program Files\\node.exe", "C:\\$x\\it's.js"], "C:\\My Bots\\in.txt", true)).toBe(
    `Get-Content -LiteralPath "C:\\My Bots\\in.txt" | & "C:\\Program Files\\node.exe" 'C:\\$x\\it''s.js'`,
  );
});

test("a compiled bot gets lldb on macOS, and on Windows gdb with no quotes in its arguments", () => {
  const folder = folderWith();
  const target = { launch: { command: { words: ["bot"] } }, inputFile: join(folder, "in.txt") };
  expect(nativeDebugger(target, "darwin").words).toEqual([
    "lldb",
    "-o",
    `process launch -i "${target.inputFile}" -o /dev/null`,
    "bot",
  ]);
  const script = join(folder, "debug.gdb");
  expect(nativeDebugger(target, "win32").words).toEqual(["gdb", "-x", script, "bot"]);
  expect(readFileSync(script, "utf8")).toMatch(/^run < ".*\/in.txt" > NUL\n$/);
});
