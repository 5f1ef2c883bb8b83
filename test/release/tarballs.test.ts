import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { beforeAll, describe, expect, test } from "vitest";
import { testWith } from "../support/programs";
import { contestTest, expectWorkingContest } from "./contest";
import {
  codeBlocks,
  emptyProject,
  expectWorkingCommand,
  expectWorkingEnvironment,
  manifestOf,
  ONLINE,
  PUBLISHED,
  ROOT,
  sh,
} from "./support";

const project = emptyProject();
const tarballs = join(project, "tarballs");
const libraries = PUBLISHED.map(manifestOf).filter(({ bin }) => !bin);
const entries = libraries.flatMap(({ name, exports }) =>
  Object.keys(exports)
    .filter((subpath) => subpath !== "./package.json")
    .map((subpath) => name + subpath.slice(1)),
);
const tarballOf = ({ name, version }) => join(tarballs, `${name.slice(1).replace("/", "-")}-${version}.tgz`);
const filesIn = (folder, pattern) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((path) => pattern.test(path))
    .map((path) => `${folder}/${path}`);
const manual = [
  "README.md",
  ...filesIn("docs", /\.md$/),
  ...PUBLISHED.map((workspace) => `${workspace}/README.md`),
];

beforeAll(async () => {
  await sh(ROOT, 'node scripts/pack.mjs "$FOLDER"', { FOLDER: tarballs });
  await sh(project, "npm install ./tarballs/*.tgz @types/node@20", ONLINE);
});

test("the command works", () => expectWorkingCommand(project));

contestTest("it hosts a contest", () => expectWorkingContest(project, "toonsplat", "ticks=12"));

test.each(PUBLISHED)(
  "%s is clean under publint and arethetypeswrong, and has its README and licence",
  async (workspace) => {
    const manifest = manifestOf(workspace);
    const bytes = new Uint8Array(readFileSync(tarballOf(manifest)));
    const { messages } = await publint({ pack: { tarball: bytes.buffer }, level: "warning" });
    expect(messages).toEqual([]);
    if (!manifest.bin) {
      const packed = createPackageFromTarballData(bytes);
      expect((await checkPackage(packed)).problems).toEqual([]);
    }
    expect(readdirSync(join(project, "node_modules", manifest.name))).toEqual(
      expect.arrayContaining(["README.md", "LICENSE"]),
    );
  },
);

test("each entry has the same exports under import and require", async () => {
  const onlyTypes = ["@arena/game/internal/results", "@arena/toonsplat-core/internal"];
  const loaded = entries.filter((entry) => !onlyTypes.includes(entry));
  const names = async (load) => {
    const each = loaded.map((entry) => `"${entry}": Object.keys(await ${load}("${entry}")).sort().join()`);
    const SCRIPT = `(async () => console.log(JSON.stringify({ ${each} })))()`;
    return JSON.parse(await sh(project, 'node -e "$SCRIPT"', { SCRIPT }));
  };
  const imported = await names("import");
  expect(Object.values(imported)).toEqual(loaded.map(() => expect.stringMatching(/\w/)));
  expect(await names("require")).toEqual(imported);
});

test("the runner plays a match under require", async () => {
  const script =
    'require("@arena/runner").runMatch({ game: require("@arena/bots").boulders, bots: ["random", "cycler"] }).then((replay) => console.log(replay.turns))';
  expect(await sh(project, 'node -e "$SCRIPT"', { SCRIPT: script })).toBe("5000\n");
});

testWith("gymnasium")("the learning package writes an environment that works", async () => {
  const script = 'require("@arena/learning").writeEnvironment({ game: "toonsplat", out: "learn" })';
  await sh(project, 'node -e "$SCRIPT"', { SCRIPT: script });
  await expectWorkingEnvironment(join(project, "learn"));
});

test("a strict consumer compiles, and so does every TypeScript sample in the manual and the doc comments", async () => {
  const folder = join(project, "samples");
  mkdirSync(folder);
  const everything = entries.map((entry, index) => `export * as entry${index} from "${entry}";`).join("\n");
  for (const ending of ["mts", "cts"]) writeFileSync(join(folder, `consumer.${ending}`), everything);
  cpSync(join(ROOT, "test/support/goofspiel/goofspiel.ts"), join(folder, "goofspiel.ts"));

  const sources = libraries.flatMap(({ name }) => filesIn(`packages/${name.split("/")[1]}/src`, /\.tsx?$/));
  const samples = [...manual, ...sources].flatMap((path) =>
    codeBlocks(path)
      .filter(({ language }) => language === "ts")
      .map(({ code }, index) => [/^\/\/ (\S+\.ts)\n/.exec(code)?.[1] ?? `sample-${index}.ts`, path, code]),
  );
  for (const [name, path, code] of samples) {
    mkdirSync(join(folder, path), { recursive: true });
    writeFileSync(join(folder, path, name), code);
  }
  expect(samples.length).toBeGreaterThan(20);

  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: "nodenext",
    target: "es2023",
    types: ["node"],
    moduleDetection: "force",
    allowImportingTsExtensions: true,
  };
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  expect(await sh(folder, "../node_modules/.bin/tsc")).toBe("");
});

describe.concurrent("a tutorial's commands run in order in an empty folder:", () => {
  const tutorials = [
    "first-bot-typescript",
    "first-bot-cpp",
    "first-bot-python",
    "first-bot-java",
    "first-bot-rust",
    "original-toonsplat",
  ];
  const homes = Object.fromEntries(tutorials.map((name) => [name, emptyProject()]));

  test.each(tutorials)("%s", async (name) => {
    let output = "";
    for (const { language, code } of codeBlocks(`docs/${name}.md`)) {
      const file = /^(?:\/\/|#) ([\w./-]+\.(?:ts|cpp|py|java|rs))\n/.exec(code)?.[1];
      if (file) writeFileSync(join(homes[name], file), code);
      else if (language === "sh")
        output += await sh(homes[name], `PATH="$BIN:$PATH"\n${code}`, {
          BIN: join(project, "node_modules/.bin"),
        });
    }
    expect(output).toMatch(/ wins/);
  });
});

test("the examples run on the installed packages", async () => {
  cpSync(join(ROOT, "examples"), join(project, "examples"), { recursive: true });
  expect(await sh(project, "node examples/tournament.mjs")).toContain("index.html");
  expect(
    await sh(project, "npx --no arena match examples/four-in-a-row.ts schemer random --seed 1"),
  ).toContain("schemer wins");
});
