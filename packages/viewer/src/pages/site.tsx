// The script of dist/site.html.

import { RENDERER_STYLES } from "@arena/games/shown";
import { Names, Problem } from "@arena/ui";
import { fillWindow } from "@arena/ui/page";
import playerStyles from "@arena/ui/player.css";
import { readPageData, type SitePageData } from "../page-data";
import { Site } from "../site/site";
import styles from "../site/styles.css";
import { unpackTournament } from "../site/tournament";

const data = readPageData<SitePageData | null>();
const tournament = data && unpackTournament(data);
const advice = "this is the site's empty template. `arena report DIR` writes a tournament's own.";
fillWindow(
  tournament ? (
    <Names among={tournament.names}>
      <Site tournament={tournament} />
    </Names>
  ) : (
    <Problem title="No results" causes={[advice]} />
  ),
  [playerStyles, ...RENDERER_STYLES, styles],
);
