import { basename } from "node:path";
import type { StarterResult } from "@arena/runner";
import { EDITOR_PATHS } from "@arena/runner/internal";
import { plain, print } from "./print";

/** Says which files `arena new` or `arena new-game` wrote, and which it left alone. */
export function printWritten({ written, kept }: StarterResult): void {
  const [first, ...others] = new Set(written.map((path) => plain(path.replace(/(arena-sdk.).*/, "$1"))));
  print(`Wrote ${first}${others.length > 0 ? `, and beside it ${others.join(", ")}` : ""}.`);
  if (others.some((path) => basename(path) === "judge.py"))
    print("judge.py, arena.cjs and viewer.html are only for playing where Arena is not installed.");
  if (kept.length > 0)
    print(`Left as they were, though they differ from this kit's: ${plain(kept.join(", "))}.`);
  if (kept.some((path) => basename(path) === "tsconfig.json"))
    print(
      `For an editor to find Arena's types, give its compilerOptions: "paths": ${JSON.stringify(EDITOR_PATHS)}`,
    );
}
