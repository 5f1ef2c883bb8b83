import type { Alerts } from "./alerts";
import type { Changes } from "./changes";
import type { Config } from "./config";
import type { Store } from "./store/store";

/** What every part of a contest shares. */
export interface Base {
  config: Config;
  store: Store;
  changes: Changes;
  alerts: Alerts;
}
