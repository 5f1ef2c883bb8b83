import type { VersionInfo } from "../api/shapes";
import { found } from "../core/refusal";
import type { Sight } from "../core/sight";
import { isProvisional } from "../ladder/fit";
import { viewRating } from "../ladder/handlers";
import type { Store } from "../serve/store";
import type { Version } from "../versions/queries";

export function findVersion(store: Store, sight: Sight, id: number): Version {
  const version = store.versions.get(id);
  return found(version && sight.owns(version.account) ? version : undefined, "version of yours");
}

export function viewVersion(store: Store, sight: Sight, version: Version): VersionInfo {
  const rating = store.ratings.get(version.id, sight.ratings);
  return {
    ...version,
    parameters: JSON.parse(version.parameters),
    mainFile: JSON.parse(version.mainFile ?? "null"),
    receivedAt: new Date(version.receivedAt).toISOString(),
    isActive: store.accounts.get(version.account)?.activeVersion === version.id,
    rating: rating ? viewRating(rating) : null,
    provisional: isProvisional(rating?.matches ?? 0),
  };
}
