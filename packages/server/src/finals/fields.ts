import { compareText } from "@arena/support/text";
import { groupBy } from "../core/group-by";
import type { FinalsOptions } from "../core/options";
import { sha256 } from "../core/secrets";
import { folderNames } from "../versions/file-name";
import type { ActiveVersion } from "../versions/queries";
import { planFinals } from "./plan";
import type { Field } from "./record";

/** Who would meet whom. A group with one finalist has nobody to play, and so no field. */
export function divide<Entry extends { groupName: string | null }>(
  entries: readonly Entry[],
  byGroup: boolean,
): [group: string | null, members: Entry[]][] {
  const groupOf = ({ groupName }: Entry): string | null => (byGroup ? (groupName ?? "") : null);
  return [...groupBy(entries, groupOf)]
    .sort(([a], [b]) => compareText(a ?? "", b ?? ""))
    .filter(([, members]) => members.length >= 2);
}

/** The finals of these versions, ready to be played. */
export function planFields(
  candidates: readonly ActiveVersion[],
  byGroup: boolean,
  options: FinalsOptions,
): Field[] {
  const divided = divide(candidates, byGroup);
  const folders = folderNames(divided.map(([group]) => `group-${group || "none"}`));
  return divided.map(([group, members], index) => ({
    ...planFinals(members.length, options),
    group,
    folder: byGroup ? folders[index] : "",
    finalists: members.map(({ account, version, name, path }) => ({
      account,
      version,
      name,
      path: path as string,
    })),
  }));
}

/** A group's results site gives its seed away, so that must tell nothing of the finals' seed or another group's. */
export function withOwnSeed(field: Field, finalsSeed: string): Field {
  return field.group === null ? field : { ...field, seed: sha256(`${finalsSeed} ${field.group}`) };
}
