import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readReplay, readResults } from "@arena/runner";
import { describe, expect, onTestFinished, test } from "vitest";
import { contents, execute, setUp } from "./results-folders";
import { outcomeOf } from "./tournament-bots";

const HOUSE = { entries: ["random", "counter", "saver"], rounds: 2 };

function rewrite(path, change) {
  writeFileSync(path, change(readFileSync(path, "latin1")), "latin1");
}

test("a finished folder whose database is lost is refused, and left as it is", async () => {
  const { run, out } = setUp({});
  await run(HOUSE);
  const database = join(out, "results.db");
  const tables = ["standings.csv", "matches.csv"].map((name) => join(out, name));
  for (const [spoil, message] of [
    [() => execute(out, "DELETE FROM facts; DELETE FROM matches"), "is empty"],
    [() => writeFileSync(database, ""), "is empty"],
    [() => rmSync(database), "is missing"],
    [() => tables.map((path) => rmSync(path)), "has a tournament's replays"],
  ]) {
    spoil();
    const before = contents(out);
    await expect(run(HOUSE)).rejects.toMatchObject({
      code: "damaged-results",
      message: expect.stringContaining(message),
    });
    expect(contents(out)).toEqual(before);
  }
});

test("whichever letter of the rows or the schema changes, the damage is named or changes nothing", async () => {
  const { run, out } = setUp({});
  await run({ ...HOUSE, seed: "s" });
  const read = async () => {
    const { result, matches } = await readResults(out);
    return [result, ...matches];
  };
  const [sound, path] = [await read(), join(out, "results.db")];
  const bytes = readFileSync(path);
  const letters = [...bytes.keys()].filter((at) => at > 100 && /\w/.test(String.fromCharCode(bytes[at])));
  const sample = letters.filter((_, index) => index % 23 === 0);
  let named = 0;
  for (const at of sample) {
    // Every other change leaves text that is not UTF-8.
    writeFileSync(path, Buffer.from(bytes).fill(bytes[at] ^ (at % 2 ? 1 : 0x80), at, at + 1));
    const found = await read().catch((error) => error);
    if (Array.isArray(found)) expect(found).toEqual(sound);
    else {
      expect(found, `byte ${at}`).toMatchObject({
        name: "InputError",
        message: expect.stringContaining("is damaged"),
      });
      named++;
    }
  }
  // The rest are in unused space, or in parts of the schema that reading does not need.
  expect(named).toBeGreaterThan(sample.length / 2);
});

test("a changed index, or text that has become bytes, is named to a reader", async () => {
  const { run, out } = setUp({});
  await run(HOUSE);
  const [path, [{ key }]] = [join(out, "results.db"), (await readResults(out)).matches];
  const sound = readFileSync(path);
  for (const spoil of [
    () => rewrite(path, (text) => text.replace(/tournament(?![ {"])/g, "tournamenx")),
    () => execute(out, `UPDATE matches SET replay = CAST(replay AS BLOB) WHERE key = '${key}'`),
  ]) {
    writeFileSync(path, sound);
    spoil();
    await expect(readResults(out)).rejects.toThrow("is damaged");
  }
});

test("a changed score names its match, which can be played again", async () => {
  const { run, out } = setUp({});
  const first = await run(HOUSE);
  const [{ key, seed, names }] = (await readResults(out)).matches;
  execute(out, `UPDATE matches SET outcome = json_set(outcome, '$.scores[0]', 99) WHERE key = '${key}'`);
  const before = contents(out);
  const match = `the match of "${names[0]}" and "${names[1]}" with seed "${seed}"`;
  await expect(run(HOUSE)).rejects.toMatchObject({
    code: "damaged-matches",
    message: expect.stringContaining(match),
  });
  expect(contents(out)).toEqual(before);

  const mended = await run({ ...HOUSE, againDamaged: true });
  expect([mended.matches.played, outcomeOf(mended)]).toEqual([1, outcomeOf(first)]);

  execute(out, "UPDATE facts SET json = json_set(json, '$.seed', 'x') WHERE name = 'tournament seed'");
  await expect(run({ ...HOUSE, againDamaged: true })).rejects.toThrow('its record "tournament seed"');
});

test("an empty, cut or altered replay is named, kept from readers, and played again", async () => {
  const { run, out, replays } = setUp({});
  await run({ ...HOUSE, replays: "all" });
  const changes = [
    () => "",
    (text) => text.slice(0, 200),
    (text) => text.replace(/(?<="actions":\[)\d+/, "77"),
  ];
  const files = changes.map((_, index) => `replays/${replays()[index]}`);
  const actions = () =>
    files.map((file) => readReplay(join(out, file)).players.map(({ actions }) => actions));
  const sound = actions();
  for (const [index, file] of files.entries()) rewrite(join(out, file), changes[index]);

  const notices = [];
  const onNotice = (message) => notices.push(message);
  const { matches } = await readResults(out, { onNotice });
  expect([...matches, ...matches].filter(({ replay }) => replay)).toHaveLength(2 * 3);
  expect((await run({ ...HOUSE, replays: "none", onNotice })).matches.played).toBe(3);
  expect(notices).toHaveLength(2);
  for (const notice of notices) for (const file of files) expect(notice).toContain(file);
  expect(actions()).toEqual(sound);
});

describe("a folder of the first release", () => {
  function firstRelease() {
    const { run, out } = setUp({});
    cpSync("test/fixtures/v1/results", out, { recursive: true });
    return { run: () => run(HOUSE), out };
  }

  test("is read without writing, and keeps its seed and matches through the upgrade", async () => {
    const { run, out } = firstRelease();
    const before = contents(out);
    chmodSync(out, 0o555);
    onTestFinished(() => chmodSync(out, 0o755));
    const old = (await readResults(out)).matches;
    const records = [...old];
    expect([records.length, contents(out)]).toEqual([28, before]);
    chmodSync(out, 0o755);

    expect((await run()).seed).toBe("v1");
    expect([...old]).toEqual(records);
    expect((await run()).matches.played).toBe(0);
    execute(out, `UPDATE matches SET seed = 'x' WHERE key = '${records[0].key}'`);
    await expect(run()).rejects.toThrow("is damaged");
  });

  test.each(["scores", "standings", "tournament seed"])(
    "with a changed letter in %s is not upgraded",
    async (word) => {
      const { run, out } = firstRelease();
      rewrite(join(out, "results.db"), (text) => text.replaceAll(word, `x${word.slice(1)}`));
      const before = contents(out);
      await expect(run()).rejects.toThrow("is damaged");
      await expect(readResults(out)).rejects.toThrow("is damaged");
      expect(contents(out)).toEqual(before);
    },
  );

  test("gives no replay that is cut, or that lies outside its replays", async () => {
    const { out } = firstRelease();
    const kept = async () => [...(await readResults(out)).matches].filter(({ replay }) => replay);
    rewrite(join(out, "replays", readdirSync(join(out, "replays"))[0]), (text) => text.slice(0, -9));
    expect(await kept()).toHaveLength(18);
    execute(out, "UPDATE matches SET replay = 'replays/../' || replay");
    expect(await kept()).toEqual([]);
  });
});
