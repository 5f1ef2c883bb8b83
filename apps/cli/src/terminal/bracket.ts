import type { Tie } from "@arena/runner";
import { nameCell } from "./fit";
import { style } from "./print";
import { formatTable } from "./table";

const STAGE_NAMES: Record<number, string> = { 1: "Final", 2: "Semi-finals", 4: "Quarter-finals" };

function describe({ names, seeds, points, winner }: Tie): string[] {
  const [first, second] = names.map((name, side) => {
    if (name === null) return style.dim("bye");
    return `${name === winner ? style.bold(nameCell(name)) : nameCell(name)} ${style.dim(`(${seeds[side]})`)}`;
  });
  if (names[1] === null) return [first, "", second, ""];
  const note = points[0] === points[1] ? style.dim(`${nameCell(winner)} won on seeding`) : "";
  return [first, points.join(" - "), second, note];
}

/** A knockout's meetings, stage by stage, with each bot's place in qualifying in brackets. */
export function formatBracket(bracket: readonly Tie[][]): string {
  const rows = bracket.flatMap((ties) =>
    ties.map((tie, index) => [
      index > 0 ? "" : (STAGE_NAMES[ties.length] ?? `Last ${2 * ties.length}`),
      ...describe(tie),
    ]),
  );
  const header = ["Stage", "Bot (seed)", "Points", "Bot (seed)", ""];
  return formatTable([header, ...rows], ["left", "left", "right", "left", "left"]);
}
