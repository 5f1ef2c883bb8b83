import board from "./board.css";
import inspector from "./inspector.css";
import panel from "./panel.css";

export const TOONSPLAT_STYLES = [board, inspector, panel];
