import { BotSeat } from "@arena/bot-sdk";
import { formatReplay, Match, type Picture, type Seat, verifyReplay } from "@arena/game";
import { recordTranscript } from "@arena/ui/transcript";
import type { Position, RulesRequests } from "../messages";
import { tryPicture } from "../try-picture";
import { plainAction } from "./hosts";
import type { GameCode } from "./own-game";

/** Takes out of a picture each action that may not be played now. */
function keepLegal(picture: Picture, isLegal: (action: unknown) => boolean): void {
  const known = new Map<string, boolean>();
  const ifLegal = (action: unknown): unknown => {
    const key = JSON.stringify(action);
    if (!known.has(key)) known.set(key, action !== undefined && isLegal(action));
    return known.get(key) ? action : undefined;
  };
  for (const shape of picture.shapes) {
    shape.action = ifLegal(shape.action);
    if (shape.type === "grid") shape.actions = shape.actions?.map((row) => row.map(ifLegal));
  }
}

function positionOf(match: Match, seat: Seat): Position {
  const { game, toMove, result, scores } = match;
  const view = match.view(seat) as { legalActions: unknown[] };
  const isAsked = !result && toMove.includes(seat);
  const listsEveryAction = game.shapes?.(match.settings).listsEveryAction ?? true;
  const picture = game.drawPosition && tryPicture(() => match.picture(seat));
  if (typeof picture === "object") keepLegal(picture, (action) => isAsked && !match.check(seat, action));
  return {
    saved: match.toJSON(),
    toMove,
    result,
    sight: { view, legalActions: isAsked ? view.legalActions : [], listsEveryAction, scores, picture },
  };
}

export function createRulesRequests(load: () => GameCode): RulesRequests {
  let game: GameCode;
  let match: Match;
  let personsSeat: Seat;
  const houseBots = new Map<Seat, BotSeat>();
  return {
    examine(replay) {
      const { rules } = load();
      const problems = verifyReplay(rules, replay);
      return problems.length > 0 ? { problems } : { transcript: recordTranscript(rules, replay) };
    },
    hold(saved, seat) {
      game = load();
      match = Match.restore(game.rules, saved);
      personsSeat = seat;
      return positionOf(match, seat);
    },
    check: (action) => match.check(personsSeat, action),
    play(first, second) {
      match.play(first, second);
      return positionOf(match, personsSeat);
    },
    forfeit(seat, kind, message) {
      match.forfeit(seat, kind, message);
      return positionOf(match, personsSeat);
    },
    askHouseBot(name, seat) {
      const bot = houseBots.get(seat) ?? new BotSeat(game.houseBot(name), match, seat);
      houseBots.set(seat, bot);
      const action = bot.act();
      const fault = match.result?.faults[seat];
      return fault ? { fault } : { action: plainAction(match.game, action) };
    },
    writtenByHouseBot(seat) {
      const { log = [], drawings = [] } = houseBots.get(seat) ?? {};
      return { log, drawings };
    },
    toReplay: (holders) => formatReplay(match.toReplay(holders)),
  };
}
