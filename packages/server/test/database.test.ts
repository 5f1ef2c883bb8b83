import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { connectDatabase, openDatabase } from "../src/storage/database";

test("a write that meets another program's lock leaves the database able to write", async () => {
  const path = join(folderWith(), "contest.db");
  const ours = await openDatabase(path, ["CREATE TABLE notes (text TEXT)"]);
  const theirs = await connectDatabase(path);
  for (const database of [ours, theirs]) onTestFinished(() => database.close());
  ours.all("PRAGMA busy_timeout = 0");
  const count = () => ours.number("SELECT count(*) FROM notes");
  const add = (database, text) => database.run(`INSERT INTO notes VALUES ('${text}')`);

  theirs.transaction(() => {
    add(theirs, "theirs");
    expect(() => ours.transaction(() => add(ours, count()))).toThrow("locked");
    expect(() => add(ours, "early")).toThrow("locked");
  });
  ours.transaction(() => add(ours, count()));
  expect(theirs.all("SELECT text FROM notes")).toEqual([{ text: "theirs" }, { text: "1" }]);
});
