import { formatNumber } from "@arena/ui";
import type { SiteResult, SiteStanding, SiteTie } from "../../data/tournament";
import { roundName } from "./rounds";

/** A column of the standings that is plain text. */
interface Figure {
  title: string;
  cell(standing: SiteStanding): string;
}

export const POINTS: Figure = { title: "Points", cell: ({ points }) => formatNumber(points) };
const SHARE: Figure = { title: "Points a match", cell: ({ share }) => share?.toFixed(3) ?? "" };

function reached(rounds: SiteTie[][]): Figure {
  const cell = ({ name }: SiteStanding): string => {
    const out = rounds.findIndex((ties) => !ties.some(({ winner }) => winner === name));
    return out < 0 ? "Winner" : roundName(rounds.length - out);
  };
  return { title: "Reached", cell };
}

/** The figure that the order of the standings follows. */
export function leadingFigure({ standings, bracket }: Pick<SiteResult, "standings" | "bracket">): Figure {
  if (bracket?.length) return reached(bracket);
  return standings.some(({ share }) => share !== undefined) ? SHARE : POINTS;
}
