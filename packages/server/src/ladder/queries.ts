import type { Pair, Seat } from "@arena/game";
import { SEATS } from "@arena/game/internal";
import type { EloEstimate, LadderPairing } from "@arena/ratings";
import type { Database } from "@arena/support/sqlite";
import type { ChallengeTables } from "../challenges/queries";
import type { Moment } from "../core/sight";
import type { State } from "../core/state";
import { MatchStore, type MatchTables, type NewMatch, resultOf } from "../matches/queries";
import type { VersionTables } from "../versions/queries";

export interface LadderTables extends VersionTables, MatchTables, ChallengeTables {
  ratings: RatingStore;
  tallies: TallyStore;
}

export interface StoredRating extends EloEstimate {
  version: number;
  /** The matches that it was fitted to. */
  matches: number;
}

/** A place on the ladder. One that has no rating yet has no matches. */
type LadderRow = {
  version: number;
  versionNumber: number;
  name: string;
  group: string | null;
  isHouse: 0 | 1;
} & (StoredRating | { matches: null });

const TABLES = { live: "ratings", frozen: "frozenRatings" };
const ON_LADDER = {
  live: "SELECT activeVersion FROM accounts",
  frozen: "SELECT version FROM frozenVersions",
};

export class RatingStore {
  constructor(private readonly database: Database) {}

  get(version: number, moment: Moment): StoredRating | undefined {
    return this.database.get(`SELECT * FROM ${TABLES[moment]} WHERE version = ?`, version);
  }

  all(): StoredRating[] {
    return this.database.all("SELECT * FROM ratings");
  }

  /** Best first. */
  ladder(moment: Moment): LadderRow[] {
    return this.database.all(
      `SELECT v.id AS version, v.number AS versionNumber, a.name, a.role = 'house' AS isHouse,
              a.groupName AS "group", elo, low, high, matches
       FROM versions v JOIN accounts a ON a.id = v.account LEFT JOIN ${TABLES[moment]} r ON r.version = v.id
       WHERE v.id IN (${ON_LADDER[moment]}) AND NOT a.isDisqualified ORDER BY elo DESC NULLS LAST, v.id`,
    );
  }

  /** It skips a version that has been deleted meanwhile. */
  save(ratings: readonly StoredRating[]): void {
    const sql = "INSERT OR REPLACE INTO ratings SELECT id, ?, ?, ?, ? FROM versions WHERE id = ?";
    this.database.transaction(() => {
      for (const { version, elo, low, high, matches } of ratings)
        this.database.run(sql, elo, low, high, matches, version);
    });
  }

  /** Copies the ladder as it stands. It belongs in a transaction. */
  freeze(): State["frozen"] {
    this.database.run("DELETE FROM frozenRatings");
    this.database.run("DELETE FROM frozenVersions");
    this.database.run("INSERT INTO frozenRatings SELECT * FROM ratings");
    this.database.run(
      "INSERT INTO frozenVersions SELECT activeVersion FROM accounts WHERE activeVersion IS NOT NULL",
    );
    return {
      lastMatch: new MatchStore(this.database).lastId(),
      matches: new TallyStore(this.database).countMatches(),
    };
  }
}

/** What a match took. */
export interface Cost {
  /** Each bot's own time, start-up included. */
  ownMs: Pair<number>;
  matchMs: number;
}

interface PairTally extends LadderPairing {
  /** The matches in which `a` had the first seat. */
  firstSeats: number;
}

function countsOf(match: NewMatch, seat: Seat): number[] {
  return ["win", "draw", "loss"].map((result) => Number(resultOf(match, seat) === result));
}

/** The ladder's matches added up, by version and by pair, so that nothing has to read them all. */
export class TallyStore {
  constructor(private readonly database: Database) {}

  /** It belongs in the transaction that adds the match. */
  count(match: NewMatch, { ownMs, matchMs }: Cost): void {
    const versions = match.players.map(({ version }) => version);
    for (const seat of SEATS) {
      this.database.run(
        `UPDATE versions SET wins = wins + ?, draws = draws + ?, losses = losses + ?,
         ownMs = ownMs + ?, matchMs = matchMs + ? WHERE id = ?`,
        ...[...countsOf(match, seat), ownMs[seat], matchMs, versions[seat]],
      );
    }
    const lower: Seat = versions[0] < versions[1] ? 0 : 1;
    this.database.run(
      `INSERT INTO pairs VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
       wins = wins + excluded.wins, draws = draws + excluded.draws, losses = losses + excluded.losses,
       firstSeats = firstSeats + excluded.firstSeats`,
      ...[versions[lower], versions[1 - lower], ...countsOf(match, lower), 1 - lower],
    );
  }

  countMatches(): number {
    return this.database.number("SELECT sum(wins + draws + losses) / 2 FROM versions");
  }

  /** Every pair that a version is in. It comes as one JSON text, which is read several times as fast as rows. */
  pairsOf(version: number): PairTally[] {
    const row = this.database.get<{ json: string }>(
      `SELECT json_group_array(json_array(a, b, wins, draws, losses, firstSeats)) AS json
       FROM (SELECT * FROM pairs WHERE a = ? UNION ALL SELECT * FROM pairs WHERE b = ?)`,
      version,
      version,
    );
    return JSON.parse(row?.json ?? "[]").map(([a, b, wins, draws, losses, firstSeats]: number[]) => {
      return { a, b, wins, draws, losses, firstSeats };
    });
  }

  /** Takes an account's matches out of its opponents' counts. It belongs in the transaction that removes them. */
  removeAllOf(account: number): void {
    const own = "(SELECT id FROM versions WHERE account = ?)";
    this.database.run(
      `UPDATE versions SET wins = wins - gone.won, draws = draws - gone.drawn, losses = losses - gone.lost
       FROM (SELECT opponent, sum(won) AS won, sum(draws) AS drawn, sum(lost) AS lost FROM (
         SELECT b AS opponent, losses AS won, draws, wins AS lost FROM pairs WHERE a IN ${own}
         UNION ALL SELECT a, wins, draws, losses FROM pairs WHERE b IN ${own}) GROUP BY opponent) AS gone
       WHERE id = gone.opponent`,
      account,
      account,
    );
    this.database.run(`DELETE FROM pairs WHERE a IN ${own} OR b IN ${own}`, account, account);
  }
}
