import botPage from "./pages/bot-page.css";
import matchLine from "./pages/match-line.css";
import overview from "./pages/overview.css";
import pairingPage from "./pages/pairing-page.css";
import { PART_STYLES } from "./parts/styles";
import { SHOW_STYLES } from "./show/styles";
import site from "./site.css";

/** Every stylesheet that the site needs besides the player's. */
export const SITE_STYLES = [...PART_STYLES, ...SHOW_STYLES, site, overview, botPage, pairingPage, matchLine];
