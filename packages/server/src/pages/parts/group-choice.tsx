import { visible } from "@arena/ui";

/** A group's name, as a heading or a choice gives it. */
export const groupLabel = (group: string): string => (group === "" ? "No group" : visible(group));

interface Props {
  groups: readonly string[];
  /** Undefined for all. */
  chosen: string | undefined;
  onChoose(group: string | undefined): void;
  /** Whether all of them together are a choice. */
  withAll?: boolean;
}

/** Chooses among a contest's groups. A contest that has none does not show it. */
export function GroupChoice({ groups, chosen, onChoose, withAll }: Props) {
  if (groups.length === 0) return null;
  return (
    <label class="field group-choice">
      Group
      <select
        value={chosen === undefined ? -1 : groups.indexOf(chosen)}
        onChange={(event) => onChoose(groups[Number(event.currentTarget.value)])}
      >
        {withAll && <option value={-1}>All groups</option>}
        {groups.map((group, index) => (
          <option key={group} value={index}>
            {groupLabel(group)}
          </option>
        ))}
      </select>
    </label>
  );
}
