import figures from "./figures.css";
import panel from "./panel.css";
import scene from "./scene.css";
import strip from "./strip.css";

export const BOULDERS_STYLES = [scene, figures, strip, panel];
