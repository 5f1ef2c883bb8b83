import fs, { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { folderWith } from "../../../test/support/folders";

afterEach(() => {
  vi.restoreAllMocks();
  vi.doUnmock("node:fs");
  vi.resetModules();
});

/** Fails twice as Windows does while a virus scanner holds the file, and then works. */
function heldTwice(real, code) {
  const refuse = () => {
    throw Object.assign(new Error("held"), { code });
  };
  return vi.fn(real).mockImplementationOnce(refuse).mockImplementationOnce(refuse);
}

test("a file that is held for a moment is still replaced", async () => {
  const renameSync = heldTwice(fs.renameSync, "EPERM");
  vi.spyOn(fs, "renameSync").mockImplementation(renameSync);
  const { replaceFile } = await import("../src/files/index");
  const folder = folderWith({ a: "old" });
  replaceFile(join(folder, "a"), (draft) => writeFileSync(draft, "new"));
  expect(renameSync).toHaveBeenCalledTimes(3);
  expect([readdirSync(folder), readFileSync(join(folder, "a"), "utf8")]).toEqual([["a"], "new"]);
});

test("a folder is removed without rmSync, though it is held for a moment, and what its links lead to stays", async () => {
  vi.doMock("node:fs", () => ({ ...fs, rmSync: undefined, unlinkSync: heldTwice(fs.unlinkSync, "EBUSY") }));
  const { remove } = await import("../src/files/index");
  const folder = folderWith({ "速 é/a/b": "", "kept/c": "" });
  symlinkSync(join(folder, "kept"), join(folder, "速 é/link"), "junction");
  for (const name of ["速 é", "never there"]) remove(join(folder, name));
  expect([readdirSync(folder), existsSync(join(folder, "kept/c"))]).toEqual([["kept"], true]);
});
