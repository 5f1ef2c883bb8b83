import { type Game, InputError, type Seat } from "@arena/game";
import { type Conditions, type MatchHistory, readAction, splitFields, stepViews } from "@arena/game/internal";
import { quote } from "@arena/support/text";

function requireLine(game: Game, method: string, text: unknown): string {
  if (typeof text === "string" && !text.includes("\n")) return text;
  throw new InputError(
    `the game ${game.name} must give one line of text from ${method}, but gave ${quote(text)}.`,
    "bad-game",
  );
}

/**
 * Before a bot in a process of its own is blamed, does again all that the rules did for it. They wrote its lines, and
 * for a JavaScript bot they also ran in its process, where their failure looks like the bot's. What that process says
 * about it would prove nothing.
 *
 * @param onTurn - Hears of each turn that is done.
 * @throws Whatever the rules throw, or an `InputError` if they give nonsense.
 */
export function auditRules(
  game: Game,
  { settings, seed }: Conditions,
  { openings, actions, faults }: MatchHistory,
  { seat, runsRules }: { seat: Seat; runsRules: boolean },
  onTurn: () => void,
): void {
  requireLine(game, "formatSettings", String(game.formatSettings(settings)));
  if (faults[seat]?.turn === -1) return;
  const [view, parsed] = [game.createView(settings), game.createView(settings)];
  let previous: unknown;
  for (const turn of stepViews(game, { settings, seed, openings, actions }, seat, view)) {
    const line = requireLine(game, "formatView", game.formatView(view));
    if (runsRules) game.parseView(splitFields(line), parsed, previous);
    if (turn < actions[seat].length) previous = readAction(game, actions[seat][turn]);
    onTurn();
  }
  try {
    if (runsRules) game.checkAction(previous, settings);
  } catch {
    // The action that was being checked is not known, so this call can show only a check that never returns.
  }
}
