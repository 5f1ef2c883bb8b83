// Each game has one match in progress. It outlives the view and a reload, and every tab shows the same one.
import { InputError, Match, type Seat, type Settings } from "@arena/game";
import { checkSavedMatch } from "@arena/game/internal";
import { recall, remember } from "@arena/ui";
import { ownKey } from "@arena/ui/account";
import type { Playground } from "../shell/context";
import { keepFinished } from "./finished";
import type { HandGame } from "./hand-games";
import { HandMatch, type SavedHandMatch } from "./hand-match";
import { isOpponent } from "./opponents";

/** A longer match is not stored, so that it cannot take the room that drafts need. */
const MAX_STORED_LENGTH = 200_000;

const matches = new Map<HandGame, HandMatch>();
/** What was stored when this tab last agreed with the others. A match that is too long to store has no entry. */
const agreed = new WeakMap<HandMatch, string | undefined>();

/** Where a game's match is stored. */
export const matchKey = (game: HandGame): string => ownKey(`by-hand/${game.name}`);

/** Whether another tab has played on since, or has begun another match. */
const isBehind = (hand: HandMatch): boolean =>
  agreed.has(hand) && agreed.get(hand) !== recall(matchKey(hand.game));

function store(hand: HandMatch): void {
  if (hand.replay) keepFinished(hand.game.name, hand.seat, hand.replay);
  const text = JSON.stringify(hand);
  // Even the same text would undo a move that another tab has just stored, and of which this one has yet to hear.
  if (text === agreed.get(hand)) return;
  if (text.length > MAX_STORED_LENGTH) agreed.delete(hand);
  else if (!isBehind(hand)) {
    agreed.set(hand, text);
    remember(matchKey(hand.game), text);
  }
}

/** Sends the event "change" when a game gets another match. */
export const replacements = new EventTarget();

/** A match from its start, with a new seed. The person has `seat` if the game's table offers the choice. */
export function newHandMatch(
  game: HandGame,
  settings: Settings,
  opponent: string,
  seat: Seat = 0,
): SavedHandMatch {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return {
    saved: {
      version: 1,
      game: game.name,
      rulesVersion: game.rulesVersion,
      settings,
      seed: String(seed),
      openings: [null, null],
      actions: [[], []],
      faults: [null, null],
    },
    seat: game.table.offersSeats ? seat : 0,
    opponent,
    from: 0,
    played: 0,
  };
}

function open(game: HandGame, start: SavedHandMatch, playground: Playground): HandMatch {
  const time = game.name === playground.game.name ? playground.time : game.defaultTime;
  const hand = new HandMatch(game, start, time);
  hand.addEventListener("change", () => {
    if (matches.get(game) === hand && hand.state !== "finishing") store(hand);
  });
  agreed.set(hand, recall(matchKey(game)));
  matches.get(game)?.close();
  matches.set(game, hand);
  return hand;
}

/** Makes this its game's match. */
export function begin(game: HandGame, start: SavedHandMatch, playground: Playground): void {
  open(game, start, playground);
  replacements.dispatchEvent(new Event("change"));
}

/** The stored match, if there is one that can be played on. */
function readStored(game: HandGame): SavedHandMatch | undefined {
  try {
    const stored: SavedHandMatch = Object(JSON.parse(recall(matchKey(game)) ?? ""));
    const { saved, seat, opponent, from, played } = stored;
    const fits = saved?.game === game.name && isOpponent(game, opponent) && (seat === 0 || seat === 1);
    if (!fits || ![from, played].every(Number.isInteger)) return undefined;
    if (game.rules) return { ...stored, isOver: Match.restore(game.rules, saved).result !== null };
    // Only the sandbox can tell whether the moves still fit the rules.
    checkSavedMatch(game, saved);
    return stored;
  } catch (error) {
    // Nothing is stored, or it is damaged, or it was played under other rules.
    if (error instanceof SyntaxError || error instanceof InputError) return undefined;
    throw error;
  }
}

/** Asks before a match that the person has put moves into is thrown away, even one that this tab has never shown. */
export function mayReplace(game: HandGame): boolean {
  const hand = matches.get(game);
  const latest = hand && !isBehind(hand) ? hand.toJSON() : readStored(game);
  if (!latest || latest.played === 0 || latest.isOver) return true;
  return confirm(`Give up your unfinished match against ${latest.opponent}?`);
}

/** The match of the page's game: the one in progress, in this tab or another, or else a first one. */
export function currentMatch(game: HandGame, playground: Playground): HandMatch {
  const { sizes, firstOpponent } = game.table;
  const hand = matches.get(game);
  // Catching up starts the opponent again, which can wait while nobody is looking.
  if (hand && (document.hidden || !isBehind(hand))) return hand;
  const stored = readStored(game);
  if (stored || !hand)
    return open(game, stored ?? newHandMatch(game, sizes(playground.settings)[0], firstOpponent), playground);
  // What cannot be read is no reason to drop this tab's match.
  agreed.set(hand, recall(matchKey(game)));
  return hand;
}
