import type { Fault, Replay } from "@arena/game";
import {
  assembleReplay,
  bySeat,
  type Host,
  LogBook,
  playTurns,
  type Referee,
  seededMathRandom,
  withLogEnd,
} from "@arena/game/internal";
import { HOUSE_BOTS } from "../../game-code";
import { LANGUAGES } from "../../languages";
import { contextFor, type DraftHost, type DraftSetup } from "./hosts";

/** The draft's fault as the runner would word it: with its place, and the end of its log. */
export function describeFault({ program, guard }: DraftSetup, fault: Fault, line: number | undefined): Fault {
  const place = line === undefined ? "" : ` (at ${LANGUAGES[program.language].file}:${line})`;
  return withLogEnd({ ...fault, message: fault.message + place }, guard.book.close().log) as Fault;
}

/** Plays the draft against a house bot, on the turn loop that the runner uses. */
export function playWholeMatch(
  setup: DraftSetup,
  draft: DraftHost,
  opponent: string,
): { replay: Replay; line?: number } {
  const { rules, seat, guard } = setup;
  const now = { turn: -1, seat: 0 };
  const houseBook = new LogBook();
  const context = contextFor(setup, 1 - seat, (line) => houseBook.write(now.turn, `${line}\n`));
  const house: Host = {
    start: () => HOUSE_BOTS[setup.game][opponent].createPlayer(context),
    explain(thrown) {
      throw thrown;
    },
  };
  const referee: Referee = {
    before(turn, acting) {
      now.turn = turn;
      now.seat = acting;
      if (acting === seat) guard.before(turn);
    },
    after: (_turn, acting) => (acting === seat ? guard.after() : undefined),
  };
  const mathRandoms = setup.seeds.bots.map(seededMathRandom);
  Math.random = () => mathRandoms[now.seat]();

  const record = playTurns(rules, setup, seat === 0 ? [draft, house] : [house, draft], referee);
  const fault = record.faults[seat];
  const line = fault ? draft.faultLine() : undefined;
  if (fault) record.faults[seat] = describeFault(setup, fault, line);
  else draft.end?.(record);
  const players = bySeat((each) =>
    each === seat
      ? { name: "bot", clock: guard.clock, ...guard.book.close() }
      : { name: opponent, ...houseBook.close() },
  );
  return { replay: assembleReplay(rules, setup, record, players), line };
}
