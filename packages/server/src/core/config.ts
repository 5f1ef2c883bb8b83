import type { GameSource } from "@arena/runner";
import type { Clock } from "./clock";
import type { FinalsOptions, Quotas, ServerOptions } from "./options";
import type { Conditions } from "./state";

/** A starter bot that entrants can download. */
export interface Kit {
  language: string;
  /** Without its dot. */
  ending: string;
  /** The bot's own file. */
  file: string;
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
}

/** A server's options, checked and with their defaults. What the organiser can change is in the store. */
export interface Config
  extends Pick<ServerOptions, "queue" | "playground" | "playgroundGame" | "handout" | "typescriptRunner"> {
  dir: string;
  cwd: string;
  host: string;
  port: number;
  publicUrl: string | undefined;
  isPublic: boolean;
  passwordCost: number[];
  title: string;
  /** Its `conditions` are those of the options. The store has those that count. */
  game: GameFacts & { source: GameSource; name: string };
  /** The names of the house bots on the ladder. */
  houseBots: readonly string[];
  finals: FinalsOptions;
  quotas: Quotas;
  isolation: "sandbox" | "process";
  jobs: number;
  contestFiles: Readonly<Record<string, string>>;
  clock: Clock;
  /** Gives a notice the advice that the caller has for its code. */
  adviceFor(code: string): string | undefined;
  onNotice(message: string): void;
}
