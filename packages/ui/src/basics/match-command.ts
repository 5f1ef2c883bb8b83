import { formatTimeControl, type Game, type Replay } from "@arena/game";
import { shellLine } from "@arena/support/text";

/**
 * The command that plays a match again.
 *
 * @param rules - With them, settings and a clock that are the game's defaults are left out.
 */
export function matchCommand(
  { game, seed, settings, time }: Pick<Replay, "game" | "seed" | "settings" | "time">,
  entries: readonly string[],
  rules?: Pick<Game, "settings" | "defaultTime">,
): string {
  const sets = Object.entries(settings)
    .filter(([name, value]) => value !== rules?.settings[name]?.default)
    .flatMap(([name, value]) => ["--set", `${name}=${value}`]);
  const clock = formatTimeControl(time);
  const times = rules && clock === formatTimeControl(rules.defaultTime) ? [] : ["--time", clock];
  return shellLine(["arena", "match", game, ...entries, "--seed", seed, ...sets, ...times]);
}
