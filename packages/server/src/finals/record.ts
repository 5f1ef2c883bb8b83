import type { Standing } from "@arena/runner";
import type { Step } from "@arena/ui/show-plan";
import type { LadderTables } from "../ladder/queries";
import type { Fact } from "../storage/database";
import type { FinalsFormat } from "./routes";

/** What the finals' folder holds, beside the finalists' uploads in `entries` and a game that is not built in. */
export const FINALS_LAYOUT = {
  /** With it, `arena tournament` plays the finals again. */
  file: "finals.toml",
  results: "results",
  /** The results site, without anything that the bots wrote. */
  site: "public",
};

export interface Finalist {
  account: number;
  version: number;
  name: string;
  /** Its upload, under `uploads`. */
  path: string;
  /** Whether that was lost before the finals had their copy. They then forfeit every match, even once it is back. */
  isLost?: boolean;
}

export interface FinalsPlan {
  format: FinalsFormat;
  rounds: number;
  stages?: number;
  matches: number;
}

export interface FinalsTables extends LadderTables {
  finals: Fact<FinalsRecord>;
}

/** The finals, from the moment that their field is fixed. */
export interface FinalsRecord extends FinalsPlan {
  finalists: Finalist[];
  /** Once they have been played. In a step of the show, a `replay` is the id of a match. */
  outcome?: { standings: Standing[]; steps: Step[] };
}
