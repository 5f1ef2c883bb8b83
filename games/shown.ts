// `@arena/games/shown`: the built-in games, for a page that shows matches.
import type { ShownGame } from "@arena/ui/renderer";
import { renderers } from "./dist/renderers";
import { rules } from "./dist/rules";
import { gameTitle } from "./index";

export function shownGame(name: string): ShownGame {
  return { title: gameTitle(name), rules: rules[name], renderer: renderers[name] };
}

export const RENDERER_STYLES = Object.values(renderers).map(({ styles }) => styles);
