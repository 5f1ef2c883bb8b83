import { assemble } from "../../wasm/test/support";
import { typescriptBot } from "./support";

/** A Python Boulders bot whose `play` has this body, from line 4. */
export const pythonBot = (body, top = "") => ({
  "bot.py": `from boulders import *; ${top}\nclass Mine(Bot):\n    def play(self, view):\n        ${body}\nrun(Mine)\n`,
});

/** A module that answers "ready", runs `body` at its first turn, and then answers 1 a hundred times. */
export const moduleBot = (body, rest = "") => ({
  "bot.wasm": assemble(`
    (import "wasi_snapshot_preview1" "fd_write" (func $write (param i32 i32 i32 i32) (result i32)))
    (memory 1) (data (i32.const 0) "\\20\\00\\00\\00\\06\\00\\00\\00\\26\\00\\00\\00\\02\\00\\00\\00") (data (i32.const 32) "ready\\n1\\n")
    (func $say (param $fd i32) (param $what i32) (drop (call $write (local.get $fd) (local.get $what) (i32.const 1) (i32.const 16))))
    ${rest}
    (func $main (export "_start") (local $said i32) (call $say (i32.const 1) (i32.const 0)) ${body}
      (loop (call $say (i32.const 1) (i32.const 8))
        (br_if 0 (i32.lt_u (local.tee $said (i32.add (local.get $said) (i32.const 1))) (i32.const 100)))))`),
});

/** Each spends half of what its clock has left, and moves by how far it got. */
export const SEARCHERS = {
  "a.ts": typescriptBot(
    "let n = 0; const until = timeLeftMs(this) / 2; while (timeLeftMs(this) > until) n++; this.log(n, Date.now()); return [1, 2, 4][n % 3];",
    'import { timeLeftMs } from "@arena/bot-sdk";',
  ),
  "b.py": pythonBot(
    "n, until = 0, time_left_ms() / 2\n        while time_left_ms() > until: n += 1\n        print(n); return [1, 2, 4][n % 3]",
    "from boulders import time_left_ms",
  )["bot.py"],
};
