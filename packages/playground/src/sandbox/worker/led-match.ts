// A program that reads its turns in a loop cannot be called for each of them, and a worker cannot block. So the program
// leads: the match moves on inside each call in which it writes an answer.
import { Match, type Player, type Seat } from "@arena/game";
import {
  type BotAnswer,
  type BotClock,
  type BotFailure,
  bySeat,
  type MatchHistory,
  SEATS,
  seededMathRandom,
} from "@arena/game/internal";
import type { Sandbox } from "@arena/wasm";
import type { GuardedDraft, Turns } from "./hosts";
import type { WasmSeat } from "./wasm-seat";

/** The draft's opponent. */
interface HouseBot {
  start(): Player;
  clock: BotClock;
}

/** A match between the draft and a house bot, in the order of the runner's own loop. */
export function* turnsOf({ briefing, conditions, seat, guard }: GuardedDraft, house: HouseBot): Turns {
  const { game } = briefing;
  const match = new Match(game, conditions.settings, conditions.seed);
  const views = bySeat(() => game.createView(conditions.settings));
  const failures = new Map<Seat, BotFailure>();
  const mathRandom = seededMathRandom(conditions.seeds.bots[1 - seat]);
  let player: Player;

  function askHouseBot(turn: number, view: unknown): BotAnswer {
    const { random } = Math;
    Math.random = mathRandom;
    try {
      player ??= house.start();
      return { action: turn < 0 ? player.ready?.(view) : player.play(view) };
    } finally {
      Math.random = random;
    }
  }

  function* ask(asked: Seat, turn: number): Generator<unknown, unknown, BotAnswer> {
    const view = turn < 0 ? views[asked] : match.view(asked, views[asked]);
    const clock = asked === seat ? guard : house.clock;
    clock.before(turn);
    const answer = asked === seat ? yield view : askHouseBot(turn, view);
    const failure = clock.after() ?? ("failure" in answer ? answer.failure : undefined);
    const action = "action" in answer ? answer.action : undefined;
    if (failure) return void failures.set(asked, failure);
    if (turn < 0 && (!game.open || action === undefined)) return undefined;
    const problem = match.check(asked, action);
    return problem === undefined ? action : void failures.set(asked, { kind: "illegal", message: problem });
  }

  for (const each of SEATS) {
    const opening = yield* ask(each, -1);
    if (opening !== undefined) match.open(each, opening);
  }
  const when = failures.size > 0 ? "start-up" : undefined;
  while (failures.size === 0 && match.toMove.length > 0) {
    const actions: unknown[] = [];
    for (const each of match.toMove) actions[each] = yield* ask(each, match.turn);
    if (failures.size === 0) match.play(actions[0], actions[1]);
  }
  for (const [each, { kind, message }] of failures) match.forfeit(each, kind, message, when);
  return { ...match.toJSON(), ...match.result } as MatchHistory;
}

/** @param run - Runs the bot from its start to its end. */
export function leadMatch(seat: WasmSeat, turns: Turns, run: (sandbox: Sandbox) => void): MatchHistory {
  const { sandbox } = seat;
  let step = turns.next();
  /** What the game's code threw, which the sandbox would take for the bot's own failure. */
  let trouble: unknown;
  seat.onAnswer = (answer) => {
    try {
      step = turns.next(answer);
      if (!step.done) return seat.ask(step.value);
      if (!step.value.faults[seat.guarded.seat]) return seat.tellEnd(step.value);
    } catch (error) {
      trouble = error;
    }
    sandbox.exit(1);
  };
  seat.ask(step.value);
  const ending = sandbox.machine.run(() => run(sandbox));
  if (trouble) throw trouble;
  if (!step.done) step = turns.next({ failure: seat.explainSilence(ending) });
  return step.value as MatchHistory;
}
