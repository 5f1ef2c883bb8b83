import { type Game, InputError, type Settings } from "@arena/game";
import { type BotFailure, MAX_ANSWER_LENGTH, splitFields } from "@arena/game/internal";
import { quote } from "@arena/support/text";
import type { BuiltBot } from "../../languages/driver";
import { parseFaultLine, UNFORMATTED } from "../fault-line";

const EXPECTED_READY = 'expected "ready"';

/** Carries a bot's failure out of the call in which it happened. */
export class Forfeit {
  constructor(readonly failure: BotFailure) {}
}

/** An interpreter, the sandbox or what our own compiler made is the machine's. Only a bot's own program is the bot's. */
export function cannotStart({ command, isOwnProgram }: BuiltBot, problem: string): Forfeit | InputError {
  if (isOwnProgram) return new Forfeit({ kind: "crash", message: `it cannot be started: ${problem}.` });
  return new InputError(`cannot start ${command.words[0]}: ${problem}. No bot is at fault.`, "machine-fault");
}

/** Blank lines are skipped, but an endless one is an answer that is too long. */
export function isAnswer(line: string): boolean {
  return line.length > MAX_ANSWER_LENGTH || line.trim() !== "";
}

function refuse(bot: BuiltBot, line: string, problem: string): never {
  const reported = bot.bundle && parseFaultLine(line);
  if (reported) throw new Forfeit(reported);
  // The game saw the line in lower case, but its author should see it as it was.
  const sentences = [problem.replace(quote(line.toLowerCase()), () => quote(line))];
  if (bot.usesKit && line === "None") sentences.push("Is a return missing?");
  if (bot.usesKit && problem.startsWith(EXPECTED_READY))
    sentences.push("Print nothing before the call that starts the kit.");
  if (!bot.usesKit) sentences.push("Print debug text to standard error: standard output is for answers.");
  throw new Forfeit({ kind: "illegal", message: sentences.join(" ") });
}

/** A bot can write such a line itself, so only an action that passes the rules' check gets any further. */
function readUnformatted(game: Game, settings: Settings, bot: BuiltBot, line: string): unknown {
  try {
    const action = JSON.parse(line.slice(UNFORMATTED.length));
    if (game.checkAction(action, settings) === undefined) return action;
  } catch {
    // It is refused below.
  }
  refuse(bot, line, `expected an action, got ${quote(line)}.`);
}

/**
 * Reads one line from a bot as its action, which is still to be checked against the rules.
 *
 * @param turn - At -1 the line must be `ready`, and the result is the opening action or undefined.
 * @throws {@link Forfeit} if the line makes no sense.
 */
export function readAnswer(
  game: Game,
  settings: Settings,
  bot: BuiltBot,
  line: string,
  turn: number,
): unknown {
  if (line.length > MAX_ANSWER_LENGTH) {
    throw new Forfeit({
      kind: "illegal",
      message: `its answer is longer than the limit of 1 MiB: ${quote(line)}.`,
    });
  }
  if (bot.bundle && line.startsWith(UNFORMATTED)) return readUnformatted(game, settings, bot, line);
  const fields = splitFields(line.toLowerCase());
  if (turn < 0) {
    if (fields.shift() !== "ready" || (fields.length > 0 && !game.open)) {
      refuse(bot, line, `${EXPECTED_READY}, got ${quote(line)}.`);
    }
    if (fields.length === 0) return undefined;
  }
  try {
    if (line.startsWith("!") && bot.bundle) refuse(bot, line, `expected an action, got ${quote(line)}.`);
    return game.parseAction(fields);
  } catch (error) {
    if (error instanceof InputError) refuse(bot, line, error.message);
    throw error;
  }
}
