import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readReplay, readResults, runTournament } from "@arena/runner";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { setUp } from "./results-folders";
import { bot, outcomeOf } from "./tournament-bots";

/** The best of four bots crashes for as long as the machine has a trouble that is none of its files. */
function troubled(options) {
  const trouble = join(folderWith({ trouble: "" }), "trouble");
  const files = {
    "best.sh": `#!/bin/sh\nread a; read b; echo ready; while read c; do [ -e '${trouble}' ] && exit 1; echo 13; done\n`,
    "b.js": bot(12),
    "c.js": bot(11),
    "d.js": bot(10),
  };
  const folder = setUp(files);
  const run = (more) =>
    folder.run({ rounds: 2, entries: Object.keys(files), seed: "s", ...options, ...more });
  return { ...folder, run, mend: () => rmSync(trouble) };
}

testWith("shell").each([
  ["knockout", { againForfeits: true }],
  ["swiss", { again: ["best"] }],
])("a %s with %j ends as if there had been no trouble", async (format, again) => {
  const { run, out, replays, mend } = troubled({ format });
  expect((await run()).standings[3].name).toBe("best");
  mend();
  const mended = await run(again);
  expect(mended.standings.map(({ name, forfeits }) => [name, forfeits])).toEqual(
    ["best", "b", "c", "d"].map((name) => [name, 0]),
  );
  expect(mended.matches.reused).toBeGreaterThanOrEqual(6);
  expect((await readResults(out)).result).toEqual(mended);
  const faults = replays().flatMap((file) =>
    readReplay(join(out, "replays", file)).players.map(({ fault }) => fault),
  );
  expect(faults.filter(Boolean)).toEqual([]);
});

test("a stopped run leaves no mixed results, and the same command plays only the rest", async () => {
  const { run, out } = setUp({});
  const options = { entries: ["random", "counter", "saver"], rounds: 20, replays: "none" };
  const first = await run(options);
  const earlier = await readResults(out);
  const again = { ...options, again: ["saver"] };
  const stop = new AbortController();
  let played = 0;
  const onMatch = (_, { done, reused }) => {
    played = done - reused;
    if (played === 5) stop.abort(new Error("stop"));
  };
  await expect(run({ ...again, signal: stop.signal, onMatch })).rejects.toThrow("stop");
  await expect(readResults(out)).rejects.toThrow("no tournament has finished");
  expect(() => [...earlier.matches]).toThrow("has begun to play matches");

  const resumed = await run(again);
  expect([resumed.matches.played, outcomeOf(resumed)]).toEqual([40 - played, outcomeOf(first)]);
  expect((await run(again)).matches.played).toBe(40);
});

test.each([
  [{ again: ["radnom"] }, '"radnom" again: no bot here has that name. Did you mean random?'],
  [{ again: "random" }, "again must be a list"],
  [{ againForfeits: true, out: undefined }, "out must name their folder"],
])("%j is refused", async (options, message) => {
  await expect(setUp({}).run({ entries: ["random", "saver"], ...options })).rejects.toThrow(message);
});

test("a third party's game and house bots are reused from any folder", async () => {
  const root = folderWith({ "deep/er/keep": "" });
  const installed = join(root, "node_modules/cards");
  mkdirSync(installed, { recursive: true });
  cpSync("test/support/goofspiel/goofspiel.ts", join(installed, "cards.ts"));
  writeFileSync(join(installed, "package.json"), '{ "main": "cards.ts" }');
  const played = async (game, from) => {
    const options = { entries: ["random", "matcher"], rounds: 2, jobs: 1, out: join(root, "out") };
    return (await runTournament({ ...options, game, cwd: join(root, from) })).matches.played;
  };
  expect(await played("cards", ".")).toBe(2);
  expect(await played("cards", "deep/er")).toBe(0);
  expect(await played("./cards.ts", "node_modules/cards")).toBe(0);
});
