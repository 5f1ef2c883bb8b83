import { join } from "node:path";
import type { ForfeitSummary } from "@arena/runner";
import { countOf, shellWord } from "@arena/support/text";
import { wrap } from "./fit";
import { describeTurn } from "./match";
import { plain, style } from "./print";

/** For each bot that forfeited: how often, why it first did, and how to see that match. */
export function formatForfeits(forfeits: readonly ForfeitSummary[], turnName?: string, folder = ""): string {
  const paragraphs = forfeits.map(({ name, count, fault, opponent, seat, seed, replay }) => {
    const when = describeTurn(fault.turn, turnName);
    const which = count === 1 ? "," : ". The first was";
    const headline = `${plain(name)} forfeited ${countOf(count, "match", "matches")}${which} against ${plain(opponent)} ${when}:`;
    const pointer = replay
      ? `arena view ${plain(shellWord(join(folder, replay)))}`
      : `To play it again: arena match with --seed ${seed}, and ${plain(name)} ${seat === 0 ? "first" : "second"}`;
    const cause = wrap(`  ${style.red(fault.kind)}: ${plain(fault.message)}`, "  ");
    return [wrap(headline), cause, `  ${style.dim(pointer)}`].join("\n");
  });
  return paragraphs.join("\n");
}
