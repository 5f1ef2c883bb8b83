import { readdirSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { InputError } from "@arena/game";
import { runTournament, snapshotBot } from "@arena/runner";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { patched, zipOf } from "../../../test/support/zips";
import { play, SHORT, typescriptBot, withEnv } from "./support";

const TWO = typescriptBot("return 2;");
const READER = typescriptBot(
  'return Number(readFileSync("dätä/move.txt"));',
  'import { readFileSync } from "node:fs";',
);
const snapshotOf = (files) =>
  snapshotBot({ game: boulders, cwd: folderWith(files), bot: Object.keys(files)[0].split("/")[0] });
const manyFiles = (count, folder) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${folder}/${index}`, ""]));

/** Rewrites a field of the first file in a zip's table of contents. */
function withField(zip, offset, bytes, value) {
  zip.writeUIntLE(value, zip.indexOf("PK\x01\x02") + offset, bytes);
  return zip;
}

test("a zip plays under its own name, with its data", async () => {
  const zip = await zipOf({ "v2/bot.ts": READER, "v2/dätä/move.txt": "5", "__MACOSX/v2/._bot.ts": "x" });
  const [player] = (await play({ "Ada.ZIP": zip })).players;
  expect([player.name, player.actions[0]]).toEqual(["Ada", 5]);
});

test("a zip is the same bot as its folder, however it was made", async () => {
  const files = { "dätä/move.txt": "5", "bot.ts": READER };
  const { hash } = await snapshotOf({ "b/bot.ts": READER, "b/dätä/move.txt": "5" });
  const zips = [
    await zipOf(files, { compress: false }),
    await zipOf(files, { forceZip64Format: true }),
    patched(await zipOf(files), "/move", "\\move"),
    // macOS decomposes accents, and does not mark its names as UTF-8.
    withField(await zipOf({ ["dätä/move.txt".normalize("NFD")]: "5", "bot.ts": READER }), 8, 2, 0),
    await zipOf({ ...files, "env/pyvenv.cfg": "", ...manyFiles(2001, "env/lib") }, { compress: false }),
  ];
  for (const zip of zips) expect((await snapshotOf({ "b.zip": zip })).hash).toBe(hash);
  expect((await snapshotOf({ "ada/b.zip": zips[0] })).hash).toBe(hash);
});

test.each([
  ["a path that leaves its folder", async () => patched(await zipOf({ "up/bot.ts": TWO }), "up/", "../")],
  ["a path that leaves its folder", async () => patched(await zipOf({ "up/bot.ts": TWO }), "up/", "..\\")],
  ["a path that leaves its folder", async () => patched(await zipOf({ "up/bot.ts": TWO }), "up/", "/u/")],
  ["a path that leaves its folder", async () => patched(await zipOf({ "up/bot.ts": TWO }), "up/", "C:/")],
  ["a path that is too long", () => zipOf({ [`${"a/".repeat(40)}bot.ts`]: TWO })],
  ["which is a link", () => zipOf({ "bot.ts": "other.ts" }, { mode: 0o120777 })],
  ['"bot.ts" twice', async () => patched(await zipOf({ "bot.ts": TWO, "two.ts": TWO }), "two.ts", "bot.ts")],
  ['"BOT.ts" twice', () => zipOf({ "bot.ts": TWO, "BOT.ts": TWO })],
  ['"bot.ts" twice', () => zipOf({ "bot.ts": TWO, "bot.ts/inner": "" })],
  [
    "checksum",
    async () => patched(await zipOf({ "bot.ts": TWO }, { compress: false }), "return 2", "return 1"),
  ],
  ["cut short", async () => (await zipOf({ "bot.ts": TWO })).subarray(0, 100)],
  ["has a password", async () => withField(await zipOf({ "bot.ts": TWO }), 8, 2, 1)],
  ["unusual method", async () => withField(await zipOf({ "bot.ts": TWO }), 10, 2, 14)],
  [
    "unpacks to 2048 MB, and the limit is 64 MB",
    async () => withField(await zipOf({ a: TWO }), 24, 4, 2 ** 31),
  ],
  ["too many bytes", async () => withField(await zipOf({ a: Buffer.alloc(2 ** 20) }), 24, 4, 10)],
  ["limit of 2,000 files", () => zipOf(manyFiles(2001, "data"), { compress: false })],
  ["holds another zip", async () => zipOf({ "inner.zip": await zipOf({ "bot.ts": TWO }) })],
  ["holds no bot", () => zipOf({})],
])("a zip is refused, and leaves nothing behind: %s", async (cause, make) => {
  const cwd = folderWith({ "bot.zip": await make() });
  const temporary = folderWith();
  await withEnv({ TMPDIR: temporary, TEMP: temporary }, async () => {
    await expect(snapshotBot({ game: boulders, cwd, bot: "bot.zip" })).rejects.toThrow(cause);
  });
  expect([readdirSync(temporary), readdirSync(cwd)]).toEqual([[], ["bot.zip"]]);
});

test("a zip with any byte changed is refused, or its files are whole", async () => {
  const zip = await zipOf({ "bot.py": "print('ready')\n" }, { mtime: new Date(2026, 0) });
  const change = fc.tuple(fc.nat(zip.length - 1), fc.integer({ min: 1, max: 255 }));
  const property = fc.asyncProperty(change, async ([at, bits]) => {
    const damaged = Buffer.from(zip);
    damaged[at] ^= bits;
    const outcome = await snapshotOf({ "bot.zip": damaged }).catch((error) => error);
    if (outcome instanceof Error) expect(outcome).toBeInstanceOf(InputError);
    else expect(String(outcome.files[outcome.main])).toBe("print('ready')\n");
  });
  await fc.assert(property, { seed: 1, numRuns: 80 });
});

test("in a folder of entries, zips play once each, and those that yield no bot are named", async () => {
  const cwd = folderWith({
    "class/ada.ts": TWO,
    "class/ben.zip": await zipOf({ "bot.ts": TWO, "bot-final.ts": TWO }),
    "class/cy/upload.zip": await zipOf({ "bot.ts": TWO }),
    "class/ada.zip": await zipOf({ "ada.ts": TWO }),
    "class/slides.zip": await zipOf({ "week1.pdf": "" }),
  });
  const result = await runTournament({
    game: boulders,
    cwd,
    entries: ["class"],
    rounds: 1,
    jobs: 1,
    settings: SHORT,
  });
  expect(result.standings.map(({ name }) => name).sort()).toEqual(["ada", "ben", "cy"]);
  expect(result.passedOver.map(({ entry, mayBeEntry }) => [entry, mayBeEntry])).toEqual(
    ["ada.zip", "ben.zip/bot-final.ts", "slides.zip"].map((name) => [join("class", name), true]),
  );
});
