import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { runTournament } from "@arena/runner";
import Sqlite from "libsql";
import { folderWith } from "../../../test/support/folders";
import { leaning, QUICK, RANDOM } from "./tournament-bots";

export const BOTS = { "a.js": RANDOM, "b.js": leaning(1, 0.3), "c.js": leaning(2, 0.3) };

export function setUp(files = BOTS) {
  const cwd = folderWith(files);
  const out = join(cwd, "out");
  const entries = Object.keys(files).filter((name) => name.endsWith(".js"));
  const run = (options) =>
    runTournament({
      game: boulders,
      settings: QUICK,
      rounds: 4,
      jobs: 1,
      cwd,
      out: "out",
      entries,
      ...options,
    });
  return { cwd, out, run, replays: () => readdirSync(join(out, "replays")).sort() };
}

export function contents(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith(".lock"))
    .map(({ name }) => [name, readFileSync(join(folder, name), "hex")]);
}

export function execute(out, sql) {
  const database = new Sqlite(join(out, "results.db"));
  database.exec(sql);
  database.close();
}
