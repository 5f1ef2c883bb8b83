import bracket from "./bracket.css";
import crossPicture from "./cross-picture.css";
import crossTable from "./cross-table.css";
import list from "./list.css";
import podium from "./podium.css";
import rank from "./rank.css";
import section from "./section.css";
import seeding from "./seeding.css";
import stages from "./stages.css";
import standings from "./standings.css";
import tally from "./tally.css";
import tieBox from "./tie-box.css";

/** What the parts need besides the player's styles. */
export const PART_STYLES = [
  section,
  rank,
  tally,
  list,
  standings,
  seeding,
  crossTable,
  crossPicture,
  tieBox,
  bracket,
  stages,
  podium,
];
