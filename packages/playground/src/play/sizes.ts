import { startingSticks } from "@arena/boulders-core";
import type { Settings } from "@arena/game";
import { countOf } from "@arena/support/text";
import type { GameName } from "../games";

/**
 * The settings on offer for a new match, the shortest first. Boulders gives a stick for each 100 games, so 100 is
 * the shortest match with dynamite.
 *
 * @param full - The settings that bots play under.
 */
export function sizesOf(game: GameName, full: Settings): Settings[] {
  return game === "boulders"
    ? [100, 200, 300].map((games) => ({ games, practice: true }))
    : [{ size: 7, botlets: 3, ticks: 30 }, full];
}

/** Settings in a few words. */
export function describeSize(game: GameName, settings: Settings): string {
  const { games, size, botlets, ticks } = settings as Record<string, number>;
  return game === "boulders"
    ? `${countOf(games, "game")}, ${countOf(startingSticks(games), "stick")}`
    : `${size}×${size}, ${countOf(botlets, "botlet")}, ${countOf(ticks, "tick")}`;
}
