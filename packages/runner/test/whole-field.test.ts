import { boulders } from "@arena/bots";
import { runTournament } from "@arena/runner";
import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { Shelf } from "../src/entries/read-entries";
import { snapshotHouseBot } from "../src/languages/drivers";
import { typescriptBot } from "./support";

test("with forfeitBroken, entries that are missing, do not build or do not load keep their names and lose", async () => {
  const cwd = folderWith({
    "syntax.ts": "export default class {",
    "throws.ts": typescriptBot("return 1;", 'throw new Error("no");'),
  });
  const { standings, skipped, forfeits } = await runTournament({
    game: boulders,
    cwd,
    entries: ["random", "gone.ts", "syntax.ts", "throws.ts", "twin=throws.ts"],
    names: { "gone.ts": "Gone", "syntax.ts": "Syntax" },
    rounds: 2,
    jobs: 1,
    forfeitBroken: true,
  });
  expect(standings.map(({ name, wins, forfeits }) => [name, wins, forfeits])).toEqual([
    ["random", 8, 0],
    ["Gone", 0, 8],
    ["Syntax", 0, 8],
    ["throws", 0, 8],
    ["twin", 0, 8],
  ]);
  expect(skipped).toEqual([]);
  expect(forfeits[0].fault.message).toBe(
    "it never ran, since the machine that played the match did not have its file.",
  );
});

test("snapshots past a run's memory wait on the disk, whole, until the run ends", () => {
  const shelf = new Shelf(10);
  onTestFinished(() => shelf.clear());
  const [small, large, unread] = ["a", "b".repeat(10), "c"].map((code) => snapshotHouseBot(code));
  expect(shelf.keep(small)).toBe(small);
  expect({ ...shelf.keep(large) }).toEqual(large);
  const shelved = shelf.keep(unread);
  shelf.clear();
  expect(() => shelved.files).toThrow("ENOENT");
});
