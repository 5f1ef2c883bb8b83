import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { Database, loadSqlite } from "../src/sqlite";

const sqlite = await loadSqlite();

const schema = (migrations, applicationId = 7) => ({
  applicationId,
  migrations,
  foreign: () => new Error("foreign"),
  tooNew: (version) => new Error(`version ${version}`),
});

test.each([undefined, "kept"])("migrations run once, whole or not at all, attached as %s", (attachAs) => {
  const path = join(folderWith(), "notes.db");
  const open = () => {
    const database = new Database(sqlite, path, { waitMs: 0, attachAs });
    onTestFinished(() => database.close());
    return database;
  };
  const create = `CREATE TABLE ${attachAs ?? "main"}.notes (text TEXT)`;
  const add = (database) => database.run("INSERT INTO notes VALUES (?)", "a\0b");
  open().migrate(schema([create]));

  const database = open();
  expect(() => database.migrate(schema([create, add, "NOT SQL"]))).toThrow("syntax error");
  expect(database.version(schema([create]))).toBe(1);
  for (let time = 0; time < 2; time++) database.migrate(schema([create, add]));
  expect(database.all("SELECT text FROM notes")).toEqual([{ text: "a\uFFFDb" }]);

  expect(() => database.migrate(schema([create]))).toThrow("version 2");
  expect(() => database.migrate(schema([create, add], 8))).toThrow("foreign");
  database.close();
  expect(() => database.all("SELECT 1")).toThrow("has been closed");
});
