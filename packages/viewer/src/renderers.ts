import { bouldersRules } from "@arena/boulders-core";
import type { Game } from "@arena/game";
import { toonsplatRules } from "@arena/toonsplat-core";
import { capitalise } from "@arena/ui";
import type { Renderer } from "@arena/ui/renderer";
import { renderBoulders } from "./boulders/render";
import { BOULDERS_STYLES } from "./boulders/styles";
import { renderToonSplat } from "./toonsplat/render";
import { TOONSPLAT_STYLES } from "./toonsplat/styles";

/** A game whose rules and artwork the pages carry. */
export interface ShownGame extends Renderer {
  rules: Game;
  title: string;
}

/** The only place that names games. Any other game is shown from its transcript. */
export const RENDERERS: readonly ShownGame[] = [
  {
    rules: bouldersRules,
    title: "Boulders",
    styles: BOULDERS_STYLES,
    showsDrawings: false,
    render: renderBoulders,
  },
  {
    rules: toonsplatRules,
    title: "ToonSplat",
    styles: TOONSPLAT_STYLES,
    showsDrawings: true,
    render: renderToonSplat,
  },
];

export function findRenderer(game: string): ShownGame | undefined {
  return RENDERERS.find(({ rules }) => rules.name === game);
}

export function gameTitle(game: string): string {
  return findRenderer(game)?.title ?? capitalise(game);
}

export function turnNameOf(game: string): string {
  return findRenderer(game)?.rules.turnName ?? "turn";
}
