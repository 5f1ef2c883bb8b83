// Each game has one match in progress. It outlives the view, and a reload.
import { InputError, Match, type Settings } from "@arena/game";
import { GAMES, type GameName } from "../games";
import type { Shell } from "../shell/context";
import { recall, remember } from "../shell/storage";
import { HandMatch, type Setup } from "./hand-match";
import { isOpponent } from "./opponents";
import { sizesOf } from "./sizes";

/** Bots that a newcomer can beat by paying attention. */
export const FIRST_OPPONENTS: Record<GameName, string> = { boulders: "cycler", toonsplat: "random" };
/** A longer match is not stored, so that it cannot take the room that drafts need. */
const MAX_STORED_LENGTH = 200_000;

const matches = new Map<GameName, HandMatch>();
const keyOf = (game: GameName): string => `arena-playground/by-hand/${game}`;

/** Sends the event "change" when a game gets another match. */
export const replacements = new EventTarget();

/** A match from its start, with a new seed. */
export function newSetup(game: GameName, settings: Settings, opponent: string): Setup {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return {
    saved: new Match(GAMES[game].rules, settings, seed).toJSON(),
    seat: 0,
    opponent,
    from: 0,
    played: 0,
  };
}

function open(setup: Setup, shell: Shell): HandMatch {
  const game = setup.saved.game as GameName;
  const hand = new HandMatch(setup, game === shell.game ? shell.time : GAMES[game].rules.defaultTime);
  hand.addEventListener("change", () => {
    if (matches.get(game) !== hand || hand.state === "finishing") return;
    const text = JSON.stringify(hand.setup);
    remember(keyOf(game), text.length <= MAX_STORED_LENGTH ? text : "");
  });
  matches.get(game)?.close();
  matches.set(game, hand);
  return hand;
}

/** Makes this its game's match. */
export function begin(setup: Setup, shell: Shell): void {
  open(setup, shell);
  replacements.dispatchEvent(new Event("change"));
}

/** Asks before a match that the person has put moves into is thrown away. */
export function mayReplace(game: GameName): boolean {
  const hand = matches.get(game);
  if (!hand || hand.played === 0 || hand.state === "over") return true;
  return confirm(`Give up your unfinished match against ${hand.opponent}?`);
}

function reopen(shell: Shell): HandMatch | undefined {
  try {
    const setup: Setup = Object(JSON.parse(recall(keyOf(shell.game)) ?? ""));
    const { saved, seat, opponent, from, played } = setup;
    const fits = saved?.game === shell.game && isOpponent(shell.game, opponent) && (seat === 0 || seat === 1);
    return fits && [from, played].every(Number.isInteger) ? open(setup, shell) : undefined;
  } catch (error) {
    // Nothing is stored, or it is damaged, or it was played under other rules.
    if (error instanceof SyntaxError || error instanceof InputError) return undefined;
    throw error;
  }
}

/** The match of the page's game: the one in progress, the one stored, or else a first one. */
export function currentMatch(shell: Shell): HandMatch {
  const { game, settings } = shell;
  return (
    matches.get(game) ??
    reopen(shell) ??
    open(newSetup(game, sizesOf(game, settings)[0], FIRST_OPPONENTS[game]), shell)
  );
}
