import type { Game, Seat, Settings } from "../game";
import type { BotFailure } from "../replay/replay";
import { type TimeControl, turnMs } from "../time-control";

/** The longest answer that a bot may give. */
export const MAX_ANSWER_LENGTH = 1024 * 1024;

/** How long a bot has to finish by itself after its match. */
export const GRACE_MS = 1000;

/** A line's words. To JavaScript, a carriage return and a byte-order mark are white space too. */
export function splitFields(line: string): string[] {
  const trimmed = line.trim();
  return trimmed === "" ? [] : trimmed.split(/\s+/);
}

/**
 * Reads a whole number as the protocol allows it to be written: `4`, `+4` or `4.0`.
 *
 * @returns The number, or undefined for any other word.
 */
export function parseWholeNumber(word: string | undefined): number | undefined {
  // Adding zero turns -0 into 0.
  return word !== undefined && /^[+-]?\d+(\.0*)?$/.test(word) ? Number(word) + 0 : undefined;
}

/** The two lines that open a match. */
export function openingLines(
  game: Game,
  match: { settings: Settings; time: TimeControl | null },
  botSeed: number,
  params: Readonly<Record<string, number>>,
): [greeting: string, start: string] {
  const fields = [
    `start ${botSeed} ${turnMs(match.time)}`,
    game.formatSettings(match.settings),
    ...Object.entries(params).map(([name, value]) => `${name}=${value}`),
  ];
  return [greetingLine(game), fields.filter((field) => field !== "").join(" ")];
}

export function greetingLine(game: Pick<Game, "name">): string {
  return `arena 1 ${game.name}`;
}

/** What a bot writes, before its answer, to learn how much time it has left. */
export const TIME_QUESTION = "?time";

/** Where seats may wait, a bot cannot count the turns, so the line ends with this and the turn's number. */
export const TURN_FIELD = "turn=";

export function turnLine(game: Game, view: unknown, turn: number): string {
  return `turn ${game.formatView(view)}${game.toMove ? ` ${TURN_FIELD}${turn}` : ""}`;
}

export function endLine(seat: Seat, winner: Seat | null, scores: readonly number[]): string {
  const result = winner === null ? "draw" : winner === seat ? "win" : "loss";
  return `end ${result} ${scores[seat]} ${scores[1 - seat]}`;
}

/**
 * The program that hosts a JavaScript bot answers with such a line in place of a move, so that a fault has the same
 * message as when the bot runs beside the rules. A generated Python kit reports an illegal action so, in its own words.
 */
export function formatFaultLine({ kind, message }: BotFailure): string {
  return `!${kind} ${message}`;
}

export function parseFaultLine(line: string): BotFailure | undefined {
  const [, kind, message] = /^!(crash|illegal) (.*)$/s.exec(line) ?? [];
  return kind ? { kind: kind as BotFailure["kind"], message } : undefined;
}

/** That program starts a line with this, and gives an action as JSON, if the rules allow it but fail to format it. */
export const UNFORMATTED = "!action ";
