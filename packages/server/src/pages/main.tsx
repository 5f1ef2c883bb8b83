// The script of dist/contest-pages.
import { fillWindow } from "@arena/viewer/internal/parts";
import { App } from "./app";
import { STYLES } from "./styles";

// The content policy allows no style in the HTML.
document.body.style.margin = "0";
fillWindow(<App />, STYLES.join("\n"));
