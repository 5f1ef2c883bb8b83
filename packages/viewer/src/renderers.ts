import { bouldersRules } from "@arena/boulders-core";
import type { Game, Replay } from "@arena/game";
import { toonsplatRules } from "@arena/toonsplat-core";
import { renderBoulders } from "./boulders/render";
import { BOULDERS_STYLES } from "./boulders/styles";
import type { Rendering } from "./replay/show";
import { capitalise } from "./shell/format";
import { renderToonSplat } from "./toonsplat/render";
import { TOONSPLAT_STYLES } from "./toonsplat/styles";

/** A game whose rules and artwork the pages carry. */
export interface Renderer {
  rules: Game;
  title: string;
  styles: string[];
  /** Whether it has a board for the bots to draw on. */
  showsDrawings: boolean;
  /** The replay's actions have been checked against the rules. It may stop before the match ends. */
  render(replay: Replay): Rendering;
}

/** The only place that names games. Any other game is shown from its transcript. */
export const RENDERERS: readonly Renderer[] = [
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

export function findRenderer(game: string): Renderer | undefined {
  return RENDERERS.find(({ rules }) => rules.name === game);
}

export function gameTitle(game: string): string {
  return findRenderer(game)?.title ?? capitalise(game);
}

export function turnNameOf(game: string): string {
  return findRenderer(game)?.rules.turnName ?? "turn";
}
