import { join } from "node:path";
import { toonsplat } from "@arena/bots";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { readSourceWithHelpers } from "../src/entries/own-files";

test.each([
  {
    used: {
      "Team.java": "class Team { Helper helper; ToonSplatBot kit; }",
      "Helper.java": "class Helper {}",
    },
    unused: { "Other.java": "class Other {}", "Helper.class": "", "ToonSplatBot.java": "" },
  },
  {
    used: { "bot.py": "import toonsplat, plan", "plan.py": "from paths import far", "paths/far.py": "" },
    unused: { "old.py": "import plan", "plan.txt": "", "toonsplat.py": "", "paths/__pycache__/far.pyc": "" },
  },
  {
    used: { "bot.cpp": '#include "plan.h"', "plan.h": '#include "maths.h"', "maths.h": "" },
    unused: { "old.cpp": "", plan: "" },
  },
  {
    used: { "bot.ts": 'import "./plan";', "plan.ts": 'import "./weights.json";', "weights.json": "[]" },
    unused: { "bot.test.ts": 'import "./bot";', "bot.py": "" },
  },
])("a source takes along what it uses, and nothing else: %#", ({ used, unused }) => {
  const [main] = Object.keys(used);
  const files = readSourceWithHelpers(toonsplat, join(folderWith({ ...used, ...unused }), main));
  expect(Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, String(bytes)]))).toEqual(
    used,
  );
});
