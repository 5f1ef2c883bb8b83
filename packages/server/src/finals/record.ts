import type { Standing } from "@arena/runner";
import type { Step } from "@arena/ui/show-plan";
import type { Show } from "../core/state";
import type { LadderTables } from "../ladder/queries";
import type { Fact } from "../storage/database";
import type { FinalsFormat } from "./routes";

/** What a field's folder holds, beside the finalists' uploads in `entries` and a game that is not built in. */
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

/** Those who play each other in the finals: everybody, or one group. */
export interface Field extends FinalsPlan {
  /** Null for everybody. Beside groups, those who are in none are the group "". */
  group: string | null;
  /** Under the finals' folder. It is that folder itself for everybody's field. */
  folder: string;
  finalists: Finalist[];
  /** A group's own, which its podium makes public. Without it, the field plays by the finals' seed. */
  seed?: string;
  /** Once it has been played. In a step of the show, a `replay` is the id of a match. */
  outcome?: { standings: Standing[]; steps: Step[]; range?: Show["range"] };
}

/** The finals, from the moment that their fields are fixed. */
export interface FinalsRecord {
  fields: Field[];
}

/** Those of every field. */
export function finalistsOf(record: FinalsRecord | undefined): Finalist[] {
  return record?.fields.flatMap(({ finalists }) => finalists) ?? [];
}

/** The index of the field that an entry plays in, or -1. */
export function fieldOf(record: FinalsRecord | undefined, account: number | undefined): number {
  return record?.fields.findIndex(({ finalists }) => finalists.some((one) => one.account === account)) ?? -1;
}
