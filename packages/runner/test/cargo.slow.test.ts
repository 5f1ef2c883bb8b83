import { readFileSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { openSession } from "@arena/runner";
import { expect } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { zipOf } from "../../../test/support/zips";
import { firstMove, rustBot } from "./language-bots";
import { SHORT } from "./support";

const boxed = testWith("rust", "cargo", "bubblewrap");
const STARTER = readFileSync(join(boulders.kits, "boulders/rust/starter.rs"));
const crate = (name, more = "") => `[package]\nname = "${name}"\nversion = "0.1.0"\n${more}\n`;

boxed("a zipped workspace plays in the sandbox, with all that Cargo builds offline", async () => {
  const zip = await zipOf({
    "Cargo.toml": `\ufeff[workspace]\nmembers = ["mine"]\nresolver = "2"\npackage.edition = "2021"\n[profile.release]\nopt-level = 0`,
    ".cargo/config.toml": '[source.crates-io]\nreplace-with = "own"\n[source.own]\ndirectory = "vendor"',
    "vendor/ones/Cargo.toml": crate("ones"),
    "vendor/ones/src/lib.rs": "pub const ONES: i32 = 4;\r\n",
    "vendor/ones/.cargo-checksum.json": '{"files":{".gitignore":"00"},"package":"00"}',
    "mine/Cargo.toml": crate("mine", 'edition.workspace = true\n[dependencies]\nones = "0.1"'),
    "mine/build.rs": 'fn main() { println!("cargo:rustc-env=TENS=abc") }',
    "mine/src/main.rs": STARTER,
    "mine/src/bin/second.rs": rustBot(
      '100 * std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../data/hundreds")).unwrap().len() as i32 + 10 * env!("TENS").len() as i32 + ones::ONES',
    ),
    "data/hundreds": "ab",
    "plot.py": 'if __name__ == "__main__": pass',
  });
  expect(await firstMove("bot.zip", folderWith({ "bot.zip": zip }), { isolation: "sandbox" })).toBe(234);
});

boxed("what Cargo refuses is said with advice, and with no path of this machine's", async () => {
  const main = "fn main() {}";
  const cwd = folderWith({
    "types/Cargo.toml": "package = 3",
    "member/Cargo.toml": crate("member", "edition.workspace = true"),
    "member/src/main.rs": main,
    "crates/Cargo.toml": crate("crates", '[dependencies]\nno-such-crate = "1"'),
    "crates/src/main.rs": main,
    "two/Cargo.toml": crate("two"),
    "two/src/bin/a.rs": main,
    "two/src/bin/b.rs": main,
    "stray/Cargo.toml": crate("stray"),
    "stray/src/main.rs": STARTER,
    "stray/src/mine.rs": rustBot("1"),
  });
  const causes = {
    types: /Cargo cannot read it.*Cargo\.toml/s,
    member: /must hold its whole workspace/,
    crates: /no-such-crate.*cargo vendor/s,
    two: /Cargo builds a, b\..*default-run = "a"/,
    stray: /src\/main\.rs, which is the untouched starter, and not src\/mine\.rs/,
  };
  const session = await openSession({ game: boulders, cwd, settings: SHORT, isolation: "sandbox" });
  const verdicts = await Promise.all(Object.keys(causes).map((bot) => session.add(bot))).finally(
    session.close,
  );
  expect(verdicts.map(({ reason }) => reason)).toEqual(
    Object.values(causes).map((cause) => expect.stringMatching(cause)),
  );
  for (const { reason } of verdicts) expect(reason).not.toMatch(/[\s`(]\/\w/);
});
