// Assembles dist/kits/GAME/LANGUAGE/ from kits/. An author gets one header or module for a game, while the
// sources stay small files, and what both games share exists once.
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const GAMES = ["boulders", "toonsplat"];
const sources = fileURLToPath(new URL("../kits", import.meta.url));
const output = fileURLToPath(new URL("../dist/kits", import.meta.url));

const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");

/** A C++ file with each `#include "file"` replaced by that file. */
function joinCpp(path) {
  return read(path).replace(/^#include "(.+)"\n/gm, (_, name) => joinCpp(join(dirname(path), name)));
}

/** A Python module in its parts. Its top-level imports must each fit on a line. */
function splitPython(path) {
  const [, docstring, rest] = /^(""".*?"""\n)(.*)$/s.exec(read(path));
  const importLine = /^(?:import \w+|from \w+ import .+)\n/gm;
  const imports = rest.match(importLine).map((line) => line.trim());
  return { docstring, imports, body: rest.replace(importLine, "").trim() };
}

/** Import lines with one line a module, in the usual order. */
function mergeImports(lines) {
  const plain = new Set(lines.filter((line) => line.startsWith("import ")));
  const names = new Map();
  for (const line of lines.filter((line) => !plain.has(line))) {
    const [, module, list] = /^from (\w+) import (.+)$/.exec(line);
    names.set(module, new Set([...(names.get(module) ?? []), ...list.split(", ")]));
  }
  const [future, ...others] = [...names.keys()]
    .sort()
    .map((module) => `from ${module} import ${[...names.get(module)].sort().join(", ")}`);
  return [future, "", ...[...plain].sort(), ...others].join("\n");
}

/**
 * A game's Python module with the shared `kit_*` modules inside it. They go before its `Bot`, the first
 * thing that needs them, so that a reader meets the game's own names first.
 */
function joinPython(path) {
  const game = splitPython(path);
  const shared = ["kit_random", "kit_log", "kit_match"].map((name) =>
    splitPython(join(sources, "common/python", `${name}.py`)),
  );
  const imports = [game, ...shared].flatMap((part) => part.imports);
  const botStart = game.body.indexOf("class Bot(");
  const bodies = [
    game.body.slice(0, botStart).trim(),
    ...shared.map((part) => part.body),
    game.body.slice(botStart),
  ];
  const outside = mergeImports(imports.filter((line) => !line.startsWith("from kit_")));
  return `${game.docstring}\n${outside}\n\n${bodies.join("\n\n\n")}\n`;
}

function writeKit(game, language, files) {
  const folder = join(output, game, language);
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
}

const judge = read(join(sources, "common/judge.py"));
const grader = joinCpp(join(sources, "common/cpp/grader.cpp"));

for (const game of GAMES) {
  const own = (...path) => join(sources, game, ...path);
  writeKit(game, "cpp", {
    "starter.cpp": read(own("cpp", "starter.cpp")),
    [`${game}.h`]: joinCpp(own("cpp", `${game}.h`)),
    "grader.cpp": grader,
    "judge.py": judge,
  });
  writeKit(game, "python", {
    "starter.py": read(own("python", "starter.py")),
    [`${game}.py`]: joinPython(own("python", `${game}.py`)),
    "judge.py": judge,
  });
  if (existsSync(own("typescript"))) {
    cpSync(own("typescript"), join(output, game, "typescript"), { recursive: true });
  }
}
