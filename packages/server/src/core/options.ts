import type { GamePackage } from "@arena/game";
import type { RunOptions } from "@arena/runner";
import type { Timing } from "./clock";

/** A language that a contest can take. "other" is a script, a ready program, or a folder with a bot.toml. */
export type Language = "python" | "typescript" | "cpp" | "java" | "rust" | "wasm" | "other";

/** The most people who may enter one contest. */
export const MAX_PEOPLE = 2000;
/** The most that the organiser can allow in a team that entrants make. */
export const MAX_TEAM_SIZE = 10;

/** How the finals are played. What is left out is chosen to suit the size of the field. */
export interface FinalsOptions {
  /** Who plays whom. */
  format?: "round-robin" | "swiss" | "knockout";
  /** Matches each time that two finalists meet. */
  rounds?: number;
  /** How many times a Swiss tournament pairs the finalists. */
  stages?: number;
}

/** A goal for entrants: to beat a house bot by a time. */
export interface MilestoneOptions {
  /** It heads a column of the marks. */
  name: string;
  /** The name of a house bot: one of the game's, on the ladder or not, or one of your own. */
  beat: string;
  /** An upload that is received after this is late. Without it, none is. */
  by?: Date;
  /** How many matches decide it, from 10 to 1,000. The default is 60. */
  matches?: number;
  /**
   * What it takes, where a win is 1 point and a draw a half. The default, 40 of 60, is the least that a bot which is
   * only as good as its opponent gets at most once in 100 tries.
   */
  points?: number;
}

/** How much the entrants may ask of the server. */
export interface Quotas {
  /** The most people who may enter. The default and the limit are 2,000. */
  entrants: number;
  /** The largest upload. The default is 10, and the limit is 64. */
  uploadMb: number;
  /** All of one entrant's uploads together. The default is 200. */
  entrantMb: number;
  /** For each entrant. The default is 5. */
  uploadsPerMinute: number;
  /** For each entrant. The default is 10. */
  challengesPerMinute: number;
  /** The replays of the ladder and of challenges. Past it, the oldest go. The default is 500. */
  replaysMb: number;
}

/** What {@link serveContest} takes. The settings, clock and memory are fixed for the season by its first upload. */
export interface ServerOptions
  extends Pick<RunOptions, "game" | "settings" | "time" | "memoryMb" | "cwd" | "onNotice" | "adviceFor"> {
  /** The folder that keeps everything, and resumes from it. The default is `arena-contest/GAME`. */
  dir?: string;
  /**
   * Ends the folder's season, and begins a new one on the same accounts with these options. Giving the same options
   * again at the next start begins no further one.
   */
  newSeason?: boolean;
  /** Other games that the organiser's page offers for a new season, such as `builtInGames` from `@arena/bots`. */
  games?: readonly GamePackage[];
  /** The address to listen on. The default, "127.0.0.1", lets no other machine in. */
  host?: string;
  /** The default is 8080, and 0 picks a free one. */
  port?: number;
  /** The address that people use, where a proxy stands in front: such as "https://arena.example.org". */
  publicUrl?: string;
  /** The heading of the pages. The default is made from the game's name. */
  title?: string;
  /** The game's rules, in Markdown. The default is the game's own `rulesPage`. */
  rules?: string;
  /** The file that `rules` comes from. The pictures and Markdown files that they name are found from there. */
  rulesFile?: string;
  /** What it takes to make an account. The default is a fresh one, which the folder keeps. */
  joinCode?: string;
  /** Lets anyone see names, the ladder and matches. By default only those signed in, and the projector's link, do. */
  public?: boolean;
  /**
   * scrypt's N, r and p for new passwords, which Arena's own tests lower. It may change in any release.
   *
   * @hidden
   */
  passwordCost?: [number, number, number];
  /** The password of the account `admin`. Without one, the first start gives a link to set it. */
  adminPassword?: string;
  /** When uploads end. */
  deadline?: Date;
  /** From when entrants and visitors see the ladder as it stood. */
  freeze?: Date;
  /** The languages that entrants may hand in. "typescript" includes JavaScript. The default is all of them. */
  languages?: readonly Language[];
  /**
   * The house bots on the ladder: the game's by name, and your own as "NAME=PATH", whose source stays secret. The default
   * is all of the game's.
   */
  houseBots?: readonly string[];
  /** The goals that entrants are marked on. */
  milestones?: readonly MilestoneOptions[];
  /** The format and length of the finals. */
  finals?: FinalsOptions;
  /** Limits that differ from the defaults. */
  quotas?: Partial<Quotas>;
  /**
   * A new contest takes "sandbox" where bubblewrap works, and otherwise "wasm", and keeps to that from then on. With
   * "process", anyone who can join can run code as your user.
   */
  isolation?: "sandbox" | "wasm" | "process";
  /** How many matches are played at once. The default is one for each core, or 16 with a `queue`. */
  jobs?: number;
  /** Has a cluster's workers play the matches, through Redis. It needs the package `@arena/cluster`. */
  queue?: { url: string; password?: string };
  /** A folder of static pages to serve at `/playground/`: `playgroundFolder` from `@arena/playground`. */
  playground?: string;
  /**
   * With `playground`, for a game that is not built in: what `gameScript` from `@arena/playground` gives. A function is
   * asked again for each season, and gives undefined for a game that can have no playground.
   */
  playgroundGame?:
    | string
    | ((module: string, settings: RunOptions["settings"]) => Promise<string | undefined>);
  /** More files for the starter kits: each one's name, and where it is now. */
  handout?: Readonly<Record<string, string>>;
  /** The path of a one-file runner that can build TypeScript. That kit gets it as its `arena.cjs`. */
  typescriptRunner?: string;
  /** More files for backups, such as the contest's own: each one's name in the folder `setup`, and where it is now. */
  contestFiles?: Readonly<Record<string, string>>;
  /**
   * The server's clock and waits, for Arena's own tests. It may change in any release.
   *
   * @hidden
   */
  timing?: Partial<Timing>;
}
