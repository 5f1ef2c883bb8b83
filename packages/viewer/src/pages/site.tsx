// The script of dist/site.html.

import { Names, Problem } from "@arena/ui";
import type { SitePageData } from "../data/pages";
import { Site } from "../site/site";
import { SITE_STYLES } from "../site/styles";
import { unpackTournament } from "../site/tournament";
import { fillWindow, readPageData } from "./page";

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
  SITE_STYLES.join("\n"),
);
