import { statSync } from "node:fs";
import { InputError } from "@arena/game";

/** Refuses to let an output replace a file of another kind, which a slip of the hand could make a bot's source. */
export function requireReplaceable(flag: string, path: string | undefined, ending: ".json" | ".html"): void {
  if (path === undefined || path.toLowerCase().endsWith(ending)) return;
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile() && stats.size > 0) {
    throw new InputError(`${flag} would overwrite ${path}. Give a new name, or one that ends in ${ending}.`);
  }
}
