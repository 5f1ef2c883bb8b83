import { solveBoulders } from "@arena/boulders-core";
import Champion from "../../games/boulders/bots/champion";
import Equilibrium from "../../games/boulders/bots/equilibrium";
import { bestResponse } from "./best-response";
import { HELD_OUT_BLASTERS } from "./field/held-out";
import { BLASTERS, READABLE, TRICKSTERS } from "./field/rivals";
import { HELD_OUT, TRAINING } from "./field/roshambo";
import { greenbergLike, iocaineLike } from "./field/strategists";
import { seated } from "./field/throws";
import { disarmed, mindReader } from "./field/wrappers";
import { formatEstimate, header, meanOf, row, series } from "./measure";
import { printSpeed } from "./speed";

function compareAgainst(rivals: typeof BLASTERS, matches: number): void {
  header(`The rival blasts, ${matches} matches`, "`champion`", "Margin", "`equilibrium`", "Margin");
  for (const [name, rival] of Object.entries(rivals)) {
    const results = [Champion, Equilibrium].map((bot) => series(bot, rival, name, matches));
    row(name, ...results.flatMap(({ share, dynamiteMargin }) => [share, formatEstimate(dynamiteMargin)]));
  }
}

/** Each section prints a Markdown table. Quick mode plays a twentieth of the matches, and skips long matches. */
export function makeSections(
  quick: boolean,
  bundleBot: (name: string) => string,
): Record<string, () => void> {
  const times = (matches: number) => (quick ? Math.max(2, Math.round(matches / 20)) : matches);

  return {
    solver() {
      const solution = solveBoulders(5000);
      header("My sticks", "Their sticks", "Value, 5,000 games");
      row(50, 0, solution.value(50, 0, 1).toFixed(4));
      row(50, 49, solution.value(50, 49, 1).toFixed(4));
      row(1, 0, solution.value(1, 0, 1).toFixed(4));
    },

    exploitability() {
      header("Games", "Sticks", "Given away from the start", "Most from any pair of stocks");
      const cases = quick ? [100, 1000, 5000] : [100, 1000, 5000, 10_000, 1_000_000];
      for (const games of cases) {
        // The work grows with the cube of the length, so the longest match is checked with five sticks a side.
        const sticks = games > 10_000 ? 5 : Math.floor(games / 100);
        const response = bestResponse(games, sticks);
        const solution = solveBoulders(games, { sticks });
        let most = 0;
        for (let mine = 0; mine <= sticks; mine++) {
          for (let theirs = 0; theirs <= sticks; theirs++) {
            most = Math.max(most, response(mine, theirs) - solution.value(mine, theirs, 1));
          }
        }
        row(games, sticks, response(sticks, sticks).toFixed(4), most.toFixed(2));
      }
    },

    readable() {
      header(`Rival, ${times(40)} matches`, "Match points", "Margin");
      for (const [name, rival] of Object.entries(READABLE)) {
        const { share, margin } = series(Champion, rival, name, times(40));
        row(name, share, formatEstimate(margin));
      }
    },

    dynamite: () => compareAgainst(BLASTERS, times(200)),

    tricks: () => compareAgainst(TRICKSTERS, times(200)),

    unseen: () => compareAgainst(HELD_OUT_BLASTERS, times(200)),

    // These two look alike until `champion` has fewer sticks, and it takes many matches to compare match points.
    close() {
      const rivals = Object.entries({ ...BLASTERS, ...TRICKSTERS }).filter(([name]) =>
        /^from stake 5(,|$)/.test(name),
      );
      compareAgainst(Object.fromEntries(rivals), times(1500));
    },

    strong() {
      header("Rival", "Matches", "Match points", "Margin");
      for (const [name, rival, matches] of [
        ["`equilibrium`", Equilibrium, 2000],
        ["Iocaine-like", seated(iocaineLike), 40],
        ["Greenberg-like", seated(greenbergLike), 40],
        ["mind reader", mindReader(Champion, Equilibrium), 100],
      ] as const) {
        const { share, margin } = series(Champion, rival, name, times(matches));
        row(name, times(matches), share, formatEstimate(margin));
      }
    },

    roshambo() {
      const bots = [disarmed(Champion), seated(greenbergLike), seated(iocaineLike)];
      header(`Rival, ${times(20)} matches of 1,000 games`, "`champion`", "Greenberg-like", "Iocaine-like");
      for (const [title, field] of Object.entries({ training: TRAINING, "held-out": HELD_OUT })) {
        const margins = Object.entries(field).map(([name, thrower]) => {
          const line = bots.map((bot) => series(bot, seated(thrower), name, times(20), 1000).margin);
          row(name, ...line.map(formatEstimate));
          return line;
        });
        const means = bots.map((_, column) => meanOf(margins.map((line) => line[column])));
        row(`**Mean of ${margins.length} ${title} rivals**`, ...means.map(formatEstimate));
      }
    },

    speed: () => printSpeed(bundleBot, quick ? [5000, 25_000] : [5000, 25_000, 100_000]),
  };
}
