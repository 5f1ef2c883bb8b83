import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test as always, expect } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { findProgram, testWith } from "../../../test/support/programs";
import { readRustCrash } from "../src/languages/rust/crash";
import { dateFile, firstMove, rustBot, seatOf } from "./language-bots";
import { withEnv } from "./support";

const test = testWith("rust");
const boxed = testWith("rust", "bubblewrap");
const CARGO = '[package]\nname = "my-bot"\nversion = "0.1.0"\nedition = "2021"\n';

const bare = (move) => `fn main() {
  for line in std::io::stdin().lines().map(Result::unwrap) {
    if line.starts_with("start") { println!("ready") }
    if line.starts_with("turn") { println!("{}", ${move}) }
  }
}`;

const TROUBLES = `match self::act() { 0 => view.their_history[5],
      1 => boulders::random().pick(&view.their_history),
      _ => deep(view.stake) } } }
fn act() -> i32 { boulders::param("act", 0.0, 0.0, 2.0) as i32 }
fn deep(n: i32) -> i32 { let here = [n; 9]; unsafe { if std::ptr::read_volatile(&here)[0] < 0 { 0 } else { deep(n + 1) ^ std::ptr::read_volatile(&here)[1] } } }
impl Mine { fn _unused() {`;

boxed.each([
  [0, /^it panicked: index out of bounds: .* \(at bot\.rs:5\)\. /],
  [1, /^it panicked: cannot pick from an empty list \(at bot\.rs:6\)\. /],
  [2, /^it overflowed its stack\. /],
])("in the sandbox, act %i ends in %s", async (act, outcome) => {
  const cwd = folderWith({ "bot.rs": rustBot(TROUBLES).replace("{ Mine }", "{ act(); Mine }") });
  expect(await firstMove(`bot.rs@act=${act}`, cwd, { isolation: "sandbox" })).toMatch(outcome);
});

test.each([
  ["prints", 'if view.game == 7 { println!("seven") }', "seven"],
  ["never prints, but panics", "assert!(view.game != 7);", expect.stringContaining("panicked")],
])("the log of a bot that %s is under its turn", async (_, statement, text) => {
  const { log } = await seatOf("bot.rs", folderWith({ "bot.rs": rustBot(`${statement} 1`) }));
  expect(log).toEqual([{ turn: 7, text }]);
});

always.each([
  "thread 'main' panicked at 'no plan', src/main.rs:7:13\nnote: run with `RUST_BACKTRACE=1`",
  "thread 'main' panicked at src/main.rs:7:13:\nno plan\nnote: run with `RUST_BACKTRACE=1`",
  "thread 'main' (52) panicked at src/main.rs:7:13:\nno plan",
])("a panic is read from %j", (log) => {
  expect(readRustCrash({ log, exit: { code: 101 } })).toBe("It panicked: no plan (at src/main.rs:7).");
});

testWith("rust", "cargo")(
  "a project's current binary plays, even with no compiler, and a stale one is built again",
  async () => {
    const cwd = folderWith({
      "old.rs": bare(5),
      "bot/Cargo.toml": CARGO,
      "bot/src/main.rs": bare(6),
    });
    mkdirSync(join(cwd, "bot/target/release"), { recursive: true });
    execFileSync(findProgram("rust"), ["old.rs", "--out-dir", "bot/target/release"], { cwd });
    const withoutCompiler = () => withEnv({ RUSTC: "no-such-compiler" }, () => firstMove("bot", cwd));
    expect(await withoutCompiler()).toBe(5);
    dateFile(cwd, "bot/src/main.rs", 1);
    await expect(withoutCompiler()).rejects.toThrow("not a working Rust compiler");
    expect(await firstMove("bot", cwd)).toBe(6);
  },
);
