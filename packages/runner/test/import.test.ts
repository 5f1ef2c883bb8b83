import { existsSync, readdirSync, readFileSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { join, sep } from "node:path";
import { boulders } from "@arena/bots";
import { createStarter, importEntries } from "@arena/runner";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { zipOf } from "../../../test/support/zips";
import { originalName, parseServiceName } from "../src/import/file-names";
import { readRoster } from "../src/import/roster";
import { typescriptBot, withEnv } from "./support";

const [ONE, TWO] = [1, 2].map((move) => typescriptBot(`return ${move};`));
const MOODLE = "in/Ada King_48101_assignsubmission_file";

function contentsOf(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path), "utf8")]),
  );
}

/** Imports `in`, whose files were saved a minute apart in the order given, on a machine with only Node. */
async function importing(files, { minutesApart = 1, cwd = folderWith(files), ...options } = {}) {
  for (const [index, name] of Object.keys(files).entries())
    utimesSync(join(cwd, name), 0, 1.8e9 + 60 * minutesApart * index);
  const result = await withEnv({ PATH: "", PYTHON: "" }, () =>
    importEntries({ game: boulders, cwd, sources: ["in"], out: "out", ...options }),
  );
  return { ...result, names: result.entrants.map(({ name }) => name), files: contentsOf(result.out) };
}

describe("entrants are told apart", () => {
  test.each([
    [
      "Moodle's folders",
      { "Ada King_1_assignsubmission_file/bot.ts": TWO, "Bo_2_assignsubmission_file_/bot.ts": TWO },
      ["Ada King", "Bo"],
    ],
    [
      "Moodle's flat files, and a team",
      { "Ada_1_assignsubmission_file_bot.ts": TWO, "Default group_assignsubmission_file_bot.ts": TWO },
      ["Ada", "Default group"],
    ],
    [
      "namesakes",
      { "Bo_1_assignsubmission_file/bot.ts": TWO, "bo_2_assignsubmission_file/bot.ts": TWO },
      ["Bo (1)", "bo (2)"],
    ],
    [
      "Canvas, also anonymous",
      { "kingada_LATE_7_9001_bot-3.ts": TWO, "LATE_anon_Ab3dE_9002_bot.ts": TWO },
      ["anon_Ab3dE", "kingada"],
    ],
    [
      "Google Classroom",
      { "Hw/Ada King - bot.ts": TWO, "Hw/bot - Bo.ts": TWO, "Hw/bot(1).ts": TWO, "Hw/Copy of bot.ts": TWO },
      ["Ada King", "Bo", "bot(1)", "Copy of bot"],
    ],
    [
      "GitHub Classroom",
      { "hw-1-submissions/hw-1-ann-lee/bot.ts": TWO, "hw-1-submissions/hw-1-ann-wu/bot.ts": TWO },
      ["ann-lee", "ann-wu"],
    ],
    [
      "names that tools use",
      { "boulders-venv/bot.ts": TWO, "boulders-node_modules/bot.ts": TWO },
      ["entrant node_modules", "venv"],
    ],
    ["plain folders", { "team-a/bot.ts": TWO, "team-b/bot.ts": TWO }, ["team-a", "team-b"]],
    ["a class of one", { "ada/bot.ts": TWO }, ["ada"]],
    [
      "downloads side by side",
      { "a/Bo_2_assignsubmission_file/bot.ts": TWO, "b/kingada_7_9001_bot.ts": TWO },
      ["Bo", "kingada"],
    ],
  ])("in %s", async (_, files, names) => {
    const result = await importing({ "in.zip": await zipOf(files) }, { sources: ["in.zip"] });
    expect(result.files).toEqual(Object.fromEntries(names.map((name) => [`${name}/bot.ts`, TWO])));
    expect(result.entrants.map(({ name, ready }) => [name, ready])).toEqual(
      names.map((name) => [name, true]),
    );
  });

  test("and a loose file goes to the bot that names it, or is listed", async () => {
    const user = typescriptBot("return MOVE;", 'import { MOVE } from "./plan";');
    const result = await importing({
      "in/ada.ts": user,
      "in/bo.ts": TWO,
      "in/plan.ts": "export const MOVE = 2;",
      "in/essay.pdf": "",
    });
    expect(Object.keys(result.files).sort()).toEqual(["ada/ada.ts", "ada/plan.ts", "bo/bo.ts"]);
    expect(result.passedOver.map(({ entry }) => entry)).toEqual([join("in", "essay.pdf")]);
  });
});

describe("the latest version is taken, and the choice is noted", () => {
  const zipped = (text) => zipOf({ "project/bot.ts": text });
  test.each([
    ["a copy", async () => ({ "bot.ts": ONE, "bot (1).ts": TWO }), 1],
    ["the original, if it was saved later", async () => ({ "bot (1).ts": ONE, "bot.ts": TWO }), 1],
    ["the highest copy, if the times are lost", async () => ({ "bot (10).ts": TWO, "bot (9).ts": ONE }), 0],
    ["a source saved as text", async () => ({ "bot.ts": ONE, "bot.ts.txt": TWO }), 1],
    ["a zip", async () => ({ "bot.ts": ONE, "bot-final.zip": await zipped(TWO) }), 1],
    ["a source after a zip", async () => ({ "first.zip": await zipped(ONE), "bot.ts": TWO }), 1],
  ])("%s", async (_, make, minutesApart) => {
    const files = Object.entries(await make()).map(([name, content]) => [`${MOODLE}/${name}`, content]);
    const result = await importing(Object.fromEntries(files), { minutesApart });
    expect(result.files).toEqual({ "Ada King/bot.ts": TWO });
    expect(result.entrants).toEqual([
      { name: "Ada King", ready: true, note: expect.stringContaining("later than") },
    ]);
  });

  test("by Canvas's numbers, and between downloads", async () => {
    const files = {
      "in/ada_7_9002_bot-1.ts": TWO,
      "in/ada_7_9001_bot.ts": ONE,
      "old/ada_7_8000_mine.ts": ONE,
    };
    expect((await importing(files, { sources: ["in", "old"] })).files).toEqual({ "ada/bot.ts": TWO });
  });
});

test.each([
  ["two bots", { "bot.ts": ONE, "better.ts": TWO }, "bot.ts plays, and not better.ts"],
  ["two bots and no main file", { "a.ts": ONE, "b.ts": TWO }, "could mean a.ts, b.ts"],
  ["copies of one age", { "bot - Copy.ts": ONE, "bot (1).ts": TWO }, "no telling which"],
  ["a damaged zip beside a bot", { "bot.ts": ONE, "final.zip": "PK" }, "final.zip: the zip is cut short"],
  ["another archive beside a bot", { "bot.ts": ONE, "final.rar": "Rar!" }, "not final.rar"],
  ["a document", { "bot.docx": "" }, "no bot, only bot.docx"],
  ["a bot under a kit file's name", { "boulders.py": "mine" }, "kit's names: boulders.py"],
  ["a language that this machine cannot confine", { "bot.rs": "fn main() {}" }, "cannot run Rust"],
  ["a mistake", { "bot.ts": "export default class {" }, "bot.ts:1"],
])("a person is asked about %s", async (_, files, cause) => {
  const inFolder = Object.entries(files).map(([name, content]) => [`${MOODLE}/${name}`, content]);
  const { entrants } = await importing(Object.fromEntries(inFolder), { minutesApart: 0 });
  expect(entrants).toEqual([{ name: "Ada King", ready: false, note: expect.stringContaining(cause) }]);
});

test("projects in any language keep their layout, and lose their build caches", async () => {
  const cargo = {
    "Cargo.toml": "",
    "src/main.rs": "fn main() {}",
    "target/CACHEDIR.TAG": "",
    "target/release/bot": "",
  };
  const { files } = await importing({
    "in/ada_1_9001_bot.zip": await zipOf({
      ...cargo,
      "target/release/deps/a.rlib": "",
      "target/release/bot.d": "",
    }),
    "in/bo_2_9002_bot-1.toml": 'run = ["go", "run", "main.go"]',
    "in/bo_2_9003_main-1.go": "",
    "in/cy_3_9004_MyBot-2.java": "",
  });
  const expected = [
    ...Object.keys(cargo).map((path) => `ada/${path}`),
    "bo/bot.toml",
    "bo/main.go",
    "cy/MyBot.java",
  ];
  expect(Object.keys(files).sort()).toEqual(expected.sort());
});

test("the handout is left out", async () => {
  const cwd = folderWith({ "in/ada/mine.ts": TWO });
  for (const file of [
    "in/ada/bot.py",
    "in/ada/bot.cpp",
    "in/ada/MyBot.java",
    "in/ada/bot.rs",
    "in/bo/bot.py",
  ])
    createStarter({ game: boulders, cwd, file });
  const { files, entrants } = await importing({}, { cwd });
  expect(files).toEqual({ "ada/mine.ts": TWO });
  expect(entrants[1]).toEqual({
    name: "bo",
    ready: false,
    note: expect.stringContaining("untouched starter"),
  });
});

test("a bot that is named after its game is not taken for the kit", async () => {
  const source = "from boulders import Bot, run\nrun(Bot)\n";
  const { files } = await importing({ "in/Boulders - Ada King.py": source, "in/bo/bot.ts": TWO });
  expect(files).toEqual({ "Ada King/bot.py": source, "bo/bot.ts": TWO });
});

test.skipIf(process.platform === "win32")("a link is never followed", async () => {
  const cwd = folderWith({ "in/ada/bot.ts": TWO, "in/bo/bot.ts": ONE });
  symlinkSync("../ada/bot.ts", join(cwd, "in/bo/peek.txt"));
  expect((await importing({}, { cwd })).files).toEqual({ "ada/bot.ts": TWO, "bo/bot.ts": ONE });
});

test("without a sandbox, no bot's code runs", async () => {
  const mark = join(folderWith(), "ran");
  const bot = typescriptBot(
    "return 1;",
    `import fs from "node:fs"; fs.writeFileSync(${JSON.stringify(mark)}, "");`,
  );
  const { entrants } = await importing({ "in/ada/bot.ts": bot });
  expect([entrants[0].ready, existsSync(mark)]).toEqual([true, false]);
});

test.each([
  [{ out: "taken" }, "taken exists already"],
  [{ out: "in/clean" }, "lies in the download"],
  [{ sources: ["in", "gone"] }, "gone: cannot read it"],
  [{ sources: ["in", "taken/mine.txt"] }, "expected a folder or a .zip"],
  [{ roster: "taken/mine.txt" }, 'expected a column with the heading "Name"'],
])("%j is refused, and nothing changes", async (options, cause) => {
  const files = { "in/ada/bot.ts": TWO, "taken/mine.txt": "mine" };
  const cwd = folderWith(files);
  await expect(importing({}, { cwd, ...options })).rejects.toThrow(cause);
  expect([contentsOf(cwd), readdirSync(cwd)]).toEqual([files, ["in", "taken"]]);
});

describe("a roster names the entrants, and lists who is missing", () => {
  const files = {
    "in/kingzoe_1001_9001_bot.ts": TWO,
    "in/boulders-bo99/bot.ts": TWO,
    "in/stranger/bot.ts": TWO,
  };
  test.each([
    ["a plain list", "Name,GitHub\nZoë King,\nBo Li,bo99\nCy Ng,cy\n"],
    [
      "Excel's, with a title",
      Buffer.from(
        "Class 7, spring\r\n\r\nSurname;First name;Login\r\nKing;Zoë;\r\nLi;Bo;BO99\r\n;;\r\nNg;Cy;\r\n",
        "latin1",
      ),
    ],
    [
      "Canvas's gradebook",
      'Student,ID,SIS Login ID\n    Points Possible,,\n"King, Zoë",1001,zk\n"Li, Bo",2,bo99@example.org\n"Ng, Cy",3,cy\n',
    ],
    [
      "display names, in UTF-16",
      Buffer.from("\uFEFFName\tDisplay name\nkingzoe\tZoë King\nbo99\tBo Li\nCy Ng\t\n", "utf16le"),
    ],
  ])("from %s", async (_, roster) => {
    const { names, missing, entrants } = await importing(
      { ...files, "class.csv": roster },
      { roster: "class.csv" },
    );
    expect([names, missing]).toEqual([["Bo Li", "stranger", "Zoë King"], ["Cy Ng"]]);
    expect(entrants[1].note).toContain("nobody on the roster");
  });

  test("and counts namesakes", async () => {
    const both = {
      "in/Bo Li_1_assignsubmission_file/bot.ts": TWO,
      "in/Bo Li_2_assignsubmission_file/bot.ts": TWO,
    };
    const { missing } = await importing(
      { ...both, "r.csv": "name\nBo Li\nBo Li\nBo Li\n" },
      { roster: "r.csv" },
    );
    expect(missing).toEqual(["Bo Li"]);
  });

  test("but cannot lead out of the folder", async () => {
    const result = await importing(
      { "in/ada/bot.ts": TWO, "r.csv": "user,name\nada,../../A:da\n" },
      { roster: "r.csv" },
    );
    expect(result.files).toEqual({ "A da/bot.ts": TWO });
  });
});

describe("for any names", () => {
  const word = fc.stringMatching(/^[a-zé学]{1,8}$/);
  const settings = { seed: 1, numRuns: 100 };

  test("a service's name gives back its owner and file", () => {
    const file = fc.tuple(word, fc.nat(), fc.nat()).map((parts) => `${parts.join("_")}_v.py`);
    const property = fc.property(word, fc.nat(), file, fc.nat(99), (owner, id, name, copy) => {
      for (const text of [`${owner}_${id}_assignsubmission_file_${name}`, `${owner}_LATE_${id}_9001_${name}`])
        expect(parseServiceName(text)).toMatchObject({ owner, id: String(id), name });
      expect(originalName(name.replace(".py", ` (${copy}).py.txt`))).toEqual({ path: name, copy });
    });
    fc.assert(property, settings);
  });

  test("a roster gives back its people", async () => {
    const name = fc.tuple(word, fc.constantFrom(" ", '"', ";", "'"), word).map((parts) => parts.join(""));
    const property = fc.asyncProperty(
      fc.array(name),
      fc.constantFrom(",", ";", "\t"),
      async (names, delimiter) => {
        const rows = names.map((one, id) => `${id}${delimiter}"${one.replaceAll('"', '""')}"`);
        const folder = folderWith({ "r.csv": [`ID${delimiter}Name`, ...rows].join("\r\n") });
        expect((await readRoster(join(folder, "r.csv"), "r.csv")).map((person) => person.name)).toEqual(
          names,
        );
      },
    );
    await fc.assert(property, settings);
  });
});
