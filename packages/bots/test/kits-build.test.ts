import { readFileSync } from "node:fs";
import { join } from "node:path";
import { joinCpp } from "@arena/kits/scripts/join-cpp.mjs";
import { joinPython } from "@arena/kits/scripts/join-python.mjs";
import ts from "typescript";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { kit } from "./kits/drive";

test("C++ includes are joined at any depth, and those in comments and strings are left", () => {
  const untouched = '#include <vector>\n/*\n#include "no.h"\n*/\nauto text = R"(\n#include "no.h"\n)";\n';
  const folder = folderWith({
    "game.h": `#  include "parts/outer.h"\n${untouched}`,
    "parts/outer.h": 'int outer;\n#include "inner.h"\n',
    "parts/inner.h": "int inner;\n",
  });
  expect(joinCpp(join(folder, "game.h"))).toBe(`int outer;\nint inner;\n${untouched}`);
});

test("Python imports are merged however they are written, and those in strings are left", () => {
  const example = 'EXAMPLE = """\nimport this\nclass Bot(Example): ...\n"""';
  const folder = folderWith({
    "game.py": `"""Game."""
import sys, os.path as paths
from typing import (
    List,  # for 3.8
    Any,
)
from shared import Base
${example}
class Bot(Base): ...
`,
    "shared.py": `"""Shared."""
from __future__ import annotations
import sys
from typing import Any, Dict
class Base: ...
`,
  });
  expect(joinPython(join(folder, "game.py"), [join(folder, "shared.py")])).toBe(`"""Game."""

from __future__ import annotations

import os.path as paths
import sys

TYPE_CHECKING = False  # Importing typing takes as long as starting Python.
if TYPE_CHECKING:
    from typing import Any, Dict, List

${example}


class Base: ...


class Bot(Base): ...
`);
});

test.each(["boulders", "toonsplat"])(
  "the %s starters in JavaScript and TypeScript differ only in types",
  (game) => {
    const compilerOptions = { target: ts.ScriptTarget.ES2022, removeComments: true };
    const [typed, plain] = ["starter.ts", "starter.js"].map(
      (name) =>
        ts.transpileModule(readFileSync(kit(game, "typescript", name), "utf8"), { compilerOptions })
          .outputText,
    );
    expect(plain).toContain("export default class");
    expect(plain).toBe(typed);
  },
);

test("the standalone declarations type-check a bot with nothing installed", () => {
  const folder = folderWith({
    "sdk.d.ts": readFileSync(new URL("../../bot-sdk/dist/standalone/index.d.ts", import.meta.url)),
    "bot.ts":
      'import type { ToonSplatView } from "./sdk";\nexport const x = (view: ToonSplatView): string => view.mine[0].x;',
  });
  const program = ts.createProgram([join(folder, "bot.ts")], {
    strict: true,
    lib: ["lib.es2022.d.ts"],
    types: [],
  });
  expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([
    "Type 'number' is not assignable to type 'string'.",
  ]);
});
