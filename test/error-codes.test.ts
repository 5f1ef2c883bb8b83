import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { ADVICE } from "../apps/cli/src/advice";

const LIBRARIES = [
  "support",
  "game",
  "bot-sdk",
  "runner",
  "cluster",
  "viewer",
  "server",
  "learning",
  "playground",
];

const sources = LIBRARIES.map((name) => join("packages", name, "src")).flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith(".ts"))
    .map((path) =>
      ts.createSourceFile(path, readFileSync(join(folder, path), "utf8"), ts.ScriptTarget.Latest, true),
    ),
);

/** Every call in the libraries' sources to one of `names`, as its arguments. */
function callsTo(...names) {
  const calls = [];
  const visit = (node) => {
    if (node.arguments && names.includes(node.expression.text)) calls.push([...node.arguments]);
    ts.forEachChild(node, visit);
  };
  sources.forEach(visit);
  return calls;
}

const errors = callsTo("InputError");
const notices = callsTo("notify");
const listed = [...readFileSync("docs/errors.md", "utf8").matchAll(/^\| `([\w-]+)`/gm)].map(
  ([, code]) => code,
);

test("the manual lists every code of an error or a notice, and every code that the command has advice for", () => {
  const used = [...errors, ...notices]
    .map(([, code]) => code)
    .filter((code) => code && ts.isStringLiteral(code));
  // That one is for a bot's fault, which is no error.
  const advised = Object.keys(ADVICE).filter((code) => code !== "out-of-memory");
  expect(used.length).toBeGreaterThan(50);
  expect(listed).toEqual(expect.arrayContaining([...new Set([...used.map(({ text }) => text), ...advised])]));
});

test("every code in the manual is in a library's source", () => {
  const source = sources.map(({ text }) => text).join("\n");
  expect(listed.filter((code) => !source.includes(`"${code}"`))).toEqual([]);
});

test("no library's error or notice names a flag of the command", () => {
  const flags = new Set(readFileSync("api/cli.txt", "utf8").match(/--[\w-]+/g));
  const texts = [...errors, ...notices, ...callsTo("brokenBot")].flat().map((node) => node.getText());
  expect(texts.filter((text) => text.match(/--[\w-]+/g)?.some((word) => flags.has(word)))).toEqual([]);
});
