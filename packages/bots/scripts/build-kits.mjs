// Assembles dist/kits/GAME/LANGUAGE/ from kits/. An author gets one header or module for a game, while the
// sources stay small files, and what both games share exists once.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { joinCpp } from "./join-cpp.mjs";
import { joinPython } from "./join-python.mjs";

const GAMES = ["boulders", "toonsplat"];
const sources = fileURLToPath(new URL("../kits", import.meta.url));
const output = fileURLToPath(new URL("../dist/kits", import.meta.url));

function writeKit(game, language, files) {
  const folder = join(output, game, language);
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
}

const judge = readFileSync(join(sources, "common/judge.py"));
const grader = joinCpp(join(sources, "common/cpp/grader.cpp"));
const sharedPython = ["kit_random.py", "kit_log.py", "kit_clock.py", "kit_match.py"].map((name) =>
  join(sources, "common/python", name),
);

for (const game of GAMES) {
  const own = (...path) => join(sources, game, ...path);
  const ownPython = readdirSync(own("python"))
    .filter((name) => name.startsWith("kit_"))
    .map((name) => own("python", name));
  writeKit(game, "cpp", {
    "starter.cpp": readFileSync(own("cpp", "starter.cpp")),
    [`${game}.h`]: joinCpp(own("cpp", `${game}.h`)),
    "grader.cpp": grader,
    "judge.py": judge,
  });
  writeKit(game, "python", {
    "starter.py": readFileSync(own("python", "starter.py")),
    [`${game}.py`]: joinPython(own("python", `${game}.py`), [...ownPython, ...sharedPython]),
    "judge.py": judge,
  });
  for (const language of ["java", "rust"]) {
    writeKit(game, language, { "judge.py": judge });
    for (const folder of [join(sources, "common", language), own(language)])
      cpSync(folder, join(output, game, language), { recursive: true });
  }
  cpSync(own("typescript"), join(output, game, "typescript"), { recursive: true });
}
