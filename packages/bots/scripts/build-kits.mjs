// Assembles dist/kits/GAME/LANGUAGE/ from each game's kits and the SDK's common files. An author gets one header or
// module for a game, while the sources stay small files, and what the games share exists once.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MANIFESTS } from "@arena/games";
import { joinCpp } from "@arena/kits/scripts/join-cpp.mjs";
import { joinPython } from "@arena/kits/scripts/join-python.mjs";

const common = (...path) => join("../bot-sdk/kits/common", ...path);
const output = "dist/kits";

function writeKit(game, language, files) {
  const folder = join(output, game, language);
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
}

const names = MANIFESTS.map(({ name }) => `"${name}"`).join(", ");
const judge = readFileSync(common("judge.py"), "utf8").replace(/(?<=^GAMES: .*)\[\]/m, `[${names}]`);
const grader = joinCpp(common("cpp/grader.cpp"));
const sharedPython = ["kit_random.py", "kit_log.py", "kit_clock.py", "kit_match.py"].map((name) =>
  common("python", name),
);

for (const { name: game, kits } of MANIFESTS) {
  const own = (...path) => join("../../games", game, kits, ...path);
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
    for (const folder of [common(language), own(language)])
      cpSync(folder, join(output, game, language), { recursive: true });
  }
  cpSync(own("typescript"), join(output, game, "typescript"), { recursive: true });
}
