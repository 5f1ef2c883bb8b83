import { RENDERER_STYLES } from "@arena/games/shown";
import player from "@arena/ui/player.css";
import opener from "./opener.css";

export const OPENER_STYLES = [player, opener, ...RENDERER_STYLES];
