// Measures how the contest's measure of copies tells disguised copies from other code, and how it scales.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname } from "node:path";
import { boulders, toonsplat } from "@arena/bots";
import { Random } from "@arena/game";
import { buildSync } from "esbuild";
import { DISGUISES, disguise, minify } from "./copies/disguises.mjs";

const SOURCES = ["games/*/bots/*", "bench/boulders-strength/field/*", "bench/sparring/*", "*.py", "*twin-*"];
/** Kits are left out by the measure itself, and tables of numbers are not written by anybody. */
const NO_BOTS = /\/kits\/|trained-|price-table/;
const ENTRIES = 2000;
const RING = 100;

const contents = ["compare", "sources"].map((name) => `export * from "./${name}";`).join("");
const stdin = { contents, resolveDir: "packages/server/src/copies" };
const outfile = `${process.cwd()}/node_modules/.cache/copies.cjs`;
buildSync({ stdin, outfile, bundle: true, platform: "node", external: ["@arena/game", "@arena/runner"] });
const { compare, findCandidates, readGiven, readSources, FEWEST_SHARED } = createRequire(outfile)(outfile);

const given = { boulders: readGiven(boulders), toonsplat: readGiven(toonsplat) };
const codeOf = (path, text) =>
  readSources(
    { [path]: Buffer.from(text) },
    given[/toonsplat|sparring/.test(path) ? "toonsplat" : "boulders"],
  ).code;
const files = execFileSync("git", ["ls-files", ...SOURCES], { encoding: "utf8" })
  .split("\n")
  .filter((path) => /\.(ts|py|cpp|h)$/.test(path) && !NO_BOTS.test(path))
  .map((path) => ({ path, text: readFileSync(path, "utf8") }))
  .map((file) => ({ ...file, code: codeOf(file.path, file.text) }));
const long = files.filter(({ code }) => code.ownTokens >= FEWEST_SHARED);
console.log(`${files.length} files, of which ${files.length - long.length} are too short to compare.\n`);

const percent = (share) => `${Math.round(share * 100)}%`;
function printRow(title, scores) {
  scores.sort((a, b) => a - b);
  const figures = [scores[0], scores[scores.length >> 1], scores.at(-1)].map(percent);
  const listed = scores.filter((score) => score >= 0.3).length;
  console.log(`| ${[title, scores.length, ...figures, listed].join(" | ")} |`);
}

console.log("| Pairs | Count | Lowest | Median | Highest | Listed |\n| --- | --- | --- | --- | --- | --- |");
const random = new Random(1);
const scoreOf = (file, text) => compare(file.code, codeOf(file.path, text)).score;
const inLanguage = (pattern) => long.filter(({ path }) => pattern.test(path));
for (const [title, steps] of Object.entries(DISGUISES))
  printRow(
    title,
    inLanguage(/\.(ts|py)$/).map((file) => scoreOf(file, disguise(file, steps, random))),
  );
printRow(
  "Through a minifier",
  inLanguage(/\.ts$/).map((file) => scoreOf(file, minify(file))),
);

const languageOf = ({ path }) => extname(path).replace(/^\.h$/, ".cpp");
const others = long.flatMap((a, index) =>
  long
    .slice(index + 1)
    .filter((b) => languageOf(a) === languageOf(b))
    .map((b) => ({ names: `${a.path} and ${b.path}`, score: compare(a.code, b.code).score })),
);
printRow(
  "Different files of one language",
  others.map(({ score }) => score),
);
console.log();
for (const { names, score } of others.sort((a, b) => b.score - a.score).slice(0, 6))
  console.log(percent(score), names);

// Each entry is 200 lines drawn from the files above. The last 200 are copies: half of one entry, half of one each.
const lines = inLanguage(/\.ts$/).flatMap(({ text }) =>
  text.split("\n").filter((line) => /^[^`/*]*[;{]$/.test(line)),
);
const texts = Array.from({ length: ENTRIES - 2 * RING }, () =>
  Array.from({ length: 200 }, () => random.pick(lines)),
);
const originalOf = (index) =>
  index < ENTRIES - 2 * RING ? index : Math.max(0, index - (ENTRIES - RING) + 1);
while (texts.length < ENTRIES)
  texts.push(texts[originalOf(texts.length)].map((line) => (random.int(10) ? line : random.pick(lines))));
const before = process.cpuUsage();
const codes = texts.map((text) => codeOf("bot.ts", text.join("\n")));
const candidates = findCandidates(codes);
const listed = candidates.filter(([a, b]) => compare(codes[a], codes[b]).score >= 0.3);
const { user, system } = process.cpuUsage(before);
const right = listed.filter(([a, b]) => originalOf(a) === originalOf(b));
const caught = new Set(right.flat().filter((index) => originalOf(index) !== index));
console.log(
  `\n${ENTRIES} entries: ${candidates.length} pairs compared, in ${((user + system) / 1e6).toFixed(1)} s of processor time.`,
);
console.log(
  `${caught.size} of ${2 * RING} copies are listed, and ${listed.length - right.length} other pairs.`,
);
