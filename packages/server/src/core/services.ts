import type { SettingRule } from "@arena/game";
import type { GameSource } from "@arena/runner";
import type { Fact } from "../storage/database";
import type { Alerts } from "./alerts";
import type { Changes } from "./changes";
import type { Clock } from "./clock";
import type { Language, Quotas, ServerOptions } from "./options";
import type { Conditions, State } from "./state";

/** A starter bot that entrants can download. */
export interface Kit {
  key: Language;
  /** As people write it. */
  language: string;
  /** Without its dot. */
  ending: string;
  /** The bot's own file. */
  file: string;
}

/** A house bot of the organiser's own, as an upload: a source or a zip. */
export interface OwnBot {
  name: string;
  fileName: string;
  content: Buffer;
  /** It changes with the bot's code. */
  digest: string;
}

/** All that the server knows of a game, as plain data. */
export interface GameFacts {
  conditions: Conditions;
  title: string;
  /** The path of its rules in words, if it has them. */
  rulesPage?: string;
  /** What stands in for those, as Markdown, if it has shapes. */
  generatedRules?: string;
  turnName: string;
  isScoreless: boolean;
  /** All of them, on the ladder or not. A digest changes with the bot's code. */
  houseBots: Record<string, { description: string; digest: string }>;
  kits: Kit[];
  /** The text of each of those starters, by its language. */
  starters: Record<string, string>;
  /** What its matches have unless the options say otherwise. */
  defaults: { time: string; settings: Record<string, SettingRule> };
  /** False if it has a hand-written kit for C++ in place of the generated one, which is the one that the editor knows. */
  hasUsualCppKit: boolean;
}

/** A server's options, checked and with their defaults. What the organiser can change is in the store. */
export interface Config
  extends Required<Pick<ServerOptions, "dir" | "cwd" | "host" | "port" | "title" | "contestFiles">>,
    Required<
      Pick<
        ServerOptions,
        "houseBots" | "milestones" | "finals" | "isolation" | "jobs" | "adviceFor" | "onNotice"
      >
    >,
    Pick<ServerOptions, "languages" | "publicUrl" | "queue" | "playground" | "handout" | "typescriptRunner"> {
  /** `houseBots` has only names. These are the sources of those that are not the game's. */
  ownBots: OwnBot[];
  /** The playground's `game.js`, for a game that is not built in. */
  playgroundGame?: string;
  isPublic: boolean;
  passwordCost: number[];
  /** Its `conditions` are those of the options. The store has those that count. */
  game: GameFacts & { source: GameSource; name: string };
  quotas: Quotas;
  clock: Clock;
}

/** What every feature can ask of the store. */
export interface Store {
  /** The contest's folder. */
  folder: string;
  state: Fact<State>;
  transaction<T>(work: () => T): T;
  /** A new name in the scratch folder. */
  scratchPath(): string;
  /** Removes an account, and all that any feature keeps of it. */
  removeAccount(id: number): Promise<void>;
}

/** What every part of a contest shares. A feature names the `Tables` that it sees: its own, and those of features below it. */
export interface Services<Tables = unknown> {
  config: Config;
  store: Store & Tables;
  changes: Changes;
  alerts: Alerts;
}
