import type { PairingRow, SitePageData } from "../data/pages";
import { turnNameOf } from "../renderers";

/** One bot's results against another. */
export interface Tally {
  wins: number;
  draws: number;
  losses: number;
  matches: number;
  /** Its share of the points. */
  share: number;
  margin: number | null;
  distinct: number;
}

/** A tournament's result, with bots known by their index in the standings. */
export class Field {
  readonly names: string[];
  readonly turnName: string;
  readonly #rows = new Map<number, PairingRow>();

  constructor(readonly data: SitePageData) {
    this.names = data.standings.map(({ name }) => name);
    this.turnName = turnNameOf(data.game);
    for (const row of data.pairings) this.#rows.set(this.#key(row[0], row[1]), row);
  }

  /** Null if the two never met. */
  tally(bot: number, opponent: number): Tally | null {
    const row = this.#rows.get(this.#key(bot, opponent));
    if (!row) return null;
    const [a, , won, draws, lost, margin, distinct] = row;
    const [wins, losses] = a === bot ? [won, lost] : [lost, won];
    const matches = wins + draws + losses;
    const share = (wins + draws / 2) / (matches || 1);
    return {
      wins,
      draws,
      losses,
      matches,
      share,
      margin: margin && (a === bot ? margin : -margin),
      distinct: distinct ?? matches,
    };
  }

  /** The address of a bot's page, of a pairing's, or of a replay. It has names, so it outlives a new ranking. */
  link(bot: number, opponent?: number, replay?: string): string {
    const address = new URLSearchParams({ bot: this.names[bot] });
    if (opponent !== undefined) address.set("vs", this.names[opponent]);
    if (replay !== undefined) address.set("replay", replay);
    return `#${address}`;
  }

  #key(a: number, b: number): number {
    return Math.min(a, b) * this.names.length + Math.max(a, b);
  }
}

export function formatTally({ wins, draws, losses }: Pick<Tally, "wins" | "draws" | "losses">): string {
  return `${wins} won, ${draws} drawn, ${losses} lost`;
}
