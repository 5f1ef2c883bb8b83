// The script of dist/contest-pages.

import { RENDERER_STYLES } from "@arena/games/shown";
import { fillWindow } from "@arena/ui/page";
import playerStyles from "@arena/ui/player.css";
import { App } from "./app";
import styles from "./styles.css";

// The content policy allows no style in the HTML.
document.body.style.margin = "0";
fillWindow(<App />, [playerStyles, ...RENDERER_STYLES, styles]);
