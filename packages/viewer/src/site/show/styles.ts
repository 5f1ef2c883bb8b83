import bracketSlide from "./bracket-slide.css";
import ceremony from "./ceremony.css";
import crowd from "./crowd.css";
import duelSlide from "./duel-slide.css";
import finalsShow from "./finals-show.css";
import placesSlide from "./places-slide.css";

/** What the show needs besides the parts' styles. */
export const SHOW_STYLES = [finalsShow, crowd, placesSlide, bracketSlide, duelSlide, ceremony];
