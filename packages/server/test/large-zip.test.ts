import { randomBytes } from "node:crypto";
import { createWriteStream, rmSync } from "node:fs";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { finished } from "node:stream/promises";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { open } from "yauzl";
import { folderWith } from "../../../test/support/folders";
import { LargeZip } from "../src/downloads/large-zip";

const never = new AbortController().signal;

test("small, large, packed and empty files and streams come out as they went in", async () => {
  const files = {
    "Zoë.py": "print(1)",
    "1.json.gz": randomBytes(99),
    "large.db": randomBytes(2 ** 20 + 1),
    empty: "",
  };
  const folder = folderWith(files);
  const zip = new LargeZip();
  for (const name of Object.keys(files)) zip.addFile(join(folder, name), name);
  zip.add(Readable.from(["a,", "b"], { objectMode: false }), "table.csv");
  const output = createWriteStream(join(folder, "all.zip"));
  await zip.writeTo(output, never);
  await finished(output.end());

  const reader = await promisify(open)(join(folder, "all.zip"), { autoClose: false });
  const entries = [];
  await new Promise((done) => reader.on("entry", (entry) => entries.push(entry)).on("end", done));
  const expected = Object.entries({ ...files, "table.csv": "a,b" });
  expect(entries.map(({ fileName }) => fileName)).toEqual(expected.map(([name]) => name));
  for (const [index, entry] of entries.entries()) {
    const content = await buffer(await promisify(reader.openReadStream.bind(reader))(entry));
    expect(content.equals(Buffer.from(expected[index][1])), entry.fileName).toBe(true);
  }
  reader.close();
});

test("a file that has gone, or a stream that fails, is an error and not a shorter zip", async () => {
  const folder = folderWith({ "bot.py": "" });
  const [lacking, failing] = [new LargeZip(), new LargeZip()];
  lacking.addFile(join(folder, "bot.py"), "bot.py");
  rmSync(join(folder, "bot.py"));
  await expect(lacking.writeTo(new PassThrough().resume(), never)).rejects.toThrow("ENOENT");
  failing.add(new Readable({ read: () => JSON.parse("no rows") }), "table.csv");
  await expect(failing.writeTo(new PassThrough().resume(), never)).rejects.toThrow("no rows");
});
