import { type GamePackage, InputError } from "@arena/game";
import { sha256 } from "./secrets";

/** Changes whenever a bot that was written for one kit might not build with the next. Bounds and comments may change. */
export function hashKitTypes({ kitSource }: GamePackage): string | undefined {
  const withTypesOnly = (key: string, value: unknown) =>
    ["min", "max", "description", "listsEveryAction"].includes(key) ? undefined : value;
  return kitSource && sha256(JSON.stringify(kitSource.shapes, withTypesOnly));
}

/** The error for a game whose shapes have changed under the bots that were handed in. */
export function otherKitTypes(game: string): InputError {
  return new InputError(
    `the view, the action or the settings of ${game} have other fields or types than the contest's kits, so bots that were handed in might no longer work. Put the earlier ones back, or begin a new season.`,
    "other-contest",
  );
}
