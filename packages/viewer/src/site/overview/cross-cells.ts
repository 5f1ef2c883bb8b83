import { visible } from "@arena/ui";
import { formatTally, type Linking } from "@arena/ui/results";
import type { FindPairing, Tally } from "@arena/ui/tournament";

/** What both ways of drawing a cross table take. */
export interface CrossProps extends Linking {
  names: readonly string[];
  findPairing: FindPairing;
}

type Colour = [red: number, green: number, blue: number, opacity: number];
// The last two are --win and --loss.
const EVEN: Colour = [200, 197, 218, 0.65];
const WON: Colour = [98, 196, 106, 1];
const LOST: Colour = [184, 140, 250, 1];

/** Green for winning and violet for losing, through grey at even. Each shows, and takes dark text, in both themes. */
export function heat(share: number): number[] {
  const strength = Math.abs(2 * share - 1);
  return (share > 0.5 ? WON : LOST).map((end, channel) => EVEN[channel] + (end - EVEN[channel]) * strength);
}

export function describeCell(bot: string, opponent: string, tally: Tally | undefined): string {
  return visible(`${bot} against ${opponent}: ${tally ? formatTally(tally) : "did not meet"}`);
}
