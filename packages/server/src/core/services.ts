import type { Fact } from "../storage/facts";
import type { Alerts } from "./alerts";
import type { Changes } from "./changes";
import type { Config } from "./config";
import type { State } from "./state";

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
