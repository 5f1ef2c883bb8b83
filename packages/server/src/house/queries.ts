import type { Database } from "@arena/support/sqlite";
import type { OwnBot } from "../core/services";
import type { LadderTables } from "../ladder/queries";

/** A house bot that the options or the organiser's page have named. */
export interface HouseBot {
  name: string;
  isOnLadder: 0 | 1;
  /** What the options had at the last start: its digest, or "" for one of the game's. Null if they did not name it. */
  listed: string | null;
  /** Both are null for one of the game's. */
  fileName: string | null;
  digest: string | null;
}

export interface HouseTables extends LadderTables {
  houseBots: HouseBotStore;
}

/** Which house bots the organiser wants for each game. It has the sources of their own, which outlast any versions. */
export class HouseBotStore {
  constructor(private readonly database: Database) {}

  of(game: string): HouseBot[] {
    const sql =
      "SELECT name, isOnLadder, listed, fileName, digest FROM houseBots WHERE game = ? ORDER BY rowid";
    return this.database.all(sql, game);
  }

  contentOf(game: string, name: string): Buffer {
    const sql = "SELECT base64 FROM houseBots WHERE game = ? AND name = ?";
    return Buffer.from(this.database.get<{ base64: string }>(sql, game, name)?.base64 ?? "", "base64");
  }

  setOnLadder(game: string, name: string, isOnLadder: boolean): void {
    this.database.run(
      "INSERT INTO houseBots (game, name, isOnLadder) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET isOnLadder = excluded.isOnLadder",
      ...[game, name, Number(isOnLadder)],
    );
  }

  /** Gives a bot its source, and puts it on the ladder. */
  setSource(game: string, { name, fileName, digest, content }: OwnBot): void {
    this.database.transaction(() => {
      this.setOnLadder(game, name, true);
      const sql = "UPDATE houseBots SET fileName = ?, digest = ?, base64 = ? WHERE game = ? AND name = ?";
      this.database.run(sql, fileName, digest, content.toString("base64"), game, name);
    });
  }

  /** Notes what the options now say of a bot, and follows that. */
  setListed(game: string, name: string, listed: string | null): void {
    this.database.transaction(() => {
      this.setOnLadder(game, name, listed !== null);
      this.database.run("UPDATE houseBots SET listed = ? WHERE game = ? AND name = ?", listed, game, name);
    });
  }
}
