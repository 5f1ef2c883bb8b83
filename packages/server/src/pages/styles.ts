import { SITE_STYLES } from "@arena/viewer/internal/parts";
import entrant from "./entrant/entrant.css";
import finals from "./finals/finals.css";
import ladder from "./ladder/ladder.css";
import matches from "./matches/matches.css";
import organiser from "./organiser/organiser.css";
import form from "./parts/form.css";
import parts from "./parts/parts.css";
import projector from "./projector/projector.css";
import rules from "./rules/rules.css";
import shell from "./shell/shell.css";

/** Every stylesheet that the pages need besides the player's. */
export const STYLES = [
  ...SITE_STYLES,
  shell,
  parts,
  form,
  ladder,
  matches,
  entrant,
  rules,
  finals,
  organiser,
  projector,
];
