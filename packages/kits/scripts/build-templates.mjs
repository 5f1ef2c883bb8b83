// Writes dist/templates.json: the hand-written part of each language's kit as text, so that a bundle can carry it.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { joinCpp } from "./join-cpp.mjs";
import { joinPython } from "./join-python.mjs";

const common = (path) => `../bot-sdk/kits/common/${path}`;
const own = (path) => `templates/${path}`;
const read = (path) => readFileSync(path, "utf8");

const sharedPython = ["kit_random.py", "kit_log.py", "kit_clock.py", "kit_match.py"].map((name) =>
  common(`python/${name}`),
);

const templates = {
  python: {
    game: joinPython(own("python/game.py"), [...sharedPython, own("python/kit_values.py")]),
    starter: read(own("python/starter.py")),
  },
  cpp: {
    game: joinCpp(own("cpp/game.h")),
    grader: joinCpp(common("cpp/grader.cpp")),
    starter: read(own("cpp/starter.cpp")),
  },
  java: {
    game: read(own("java/GameBot.java")),
    common: read(common("java/ArenaKit.java")),
    values: read(own("java/ArenaValues.java")),
    starter: read(own("java/Starter.java")),
  },
  rust: {
    game: read(own("rust/game.rs")),
    common: read(common("rust/arena_kit.rs")),
    values: read(own("rust/values.rs")),
    starter: read(own("rust/starter.rs")),
  },
};

mkdirSync("dist", { recursive: true });
writeFileSync("dist/templates.json", JSON.stringify(templates));
