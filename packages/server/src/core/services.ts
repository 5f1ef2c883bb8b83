import type { Config } from "../options/read-config";
import type { Store } from "../serve/store";
import type { Alerts } from "./alerts";
import type { Changes } from "./changes";

/** What every part of a contest shares. */
export interface Base {
  config: Config;
  store: Store;
  changes: Changes;
  alerts: Alerts;
}
