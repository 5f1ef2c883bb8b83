import type { FormatRules } from "./format";
import { rankBy, Scoreboard } from "./ranking";
import type { TournamentSoFar } from "./scheduler";

/** One bot meets all the others. */
export function gauntlet(challenger: string): FormatRules {
  // The challenger plays the most matches, so points would flatter it. It would take half against itself.
  function shares({ stages }: TournamentSoFar): (name: string) => number {
    const board = new Scoreboard(stages[0]);
    return (name) => (name === challenger ? 0.5 : board.share(name));
  }
  return {
    next({ names, stages }) {
      if (stages.length > 0) return null;
      const others = names.filter((name) => name !== challenger);
      return { name: "gauntlet", pairs: others.map((name) => [challenger, name] as const) };
    },
    meetings: (bots) => bots - 1,
    rank: (finished) => rankBy(finished.names, [shares(finished)]),
    figures(finished) {
      const share = shares(finished);
      return (name) => ({ share: share(name) });
    },
    explain: () => [
      `Bots are ranked by their points against ${challenger}, which stands below those that beat it and above those that it beat.`,
    ],
  };
}
