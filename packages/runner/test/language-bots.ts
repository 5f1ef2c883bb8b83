import { utimesSync } from "node:fs";
import { join } from "node:path";
import { play } from "./support";

/** A Java Boulders bot whose `play(view)` has this body, on line 3. */
export function javaBot(body, { name = "Bot", top = "" } = {}) {
  return `${top} public class ${name} extends BouldersBot {
  public int play(View view) {
    ${body}
  }
  public static void main(String[] args) { run(new ${name}()); }
}
`;
}

/** A Rust Boulders bot whose `play(view)` has this body, on line 5. */
export function rustBot(body, top = "mod boulders;") {
  return `${top} struct Mine;
impl boulders::Bot for Mine {
  fn init(_: &boulders::View) -> Self { Mine }
  fn play(&mut self, view: &boulders::View) -> i32 {
    ${body}
  }
}
fn main() { boulders::run::<Mine>() }
`;
}

/** The first seat of a short match between an entry in `cwd` and a house bot. */
export async function seatOf(entry, cwd, options) {
  return (await play({ [entry]: "" }, { cwd, ...options })).players[0];
}

/** Its first move, or else why it forfeited. */
export async function firstMove(entry, cwd, options) {
  const { actions, fault } = await seatOf(entry, cwd, options);
  return fault?.message ?? actions[0];
}

/** Dates a file this many minutes from now. */
export function dateFile(folder, path, minutes) {
  const time = new Date(Date.now() + minutes * 60_000);
  utimesSync(join(folder, path), time, time);
}
