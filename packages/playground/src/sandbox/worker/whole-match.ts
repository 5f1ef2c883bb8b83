import type { BotDefinition, Fault, Replay } from "@arena/game";
import {
  assembleReplay,
  briefingFor,
  bySeat,
  type Host,
  playInProcess,
  untimedSeat,
  withLogEnd,
} from "@arena/game/internal";
import { LANGUAGES } from "../../languages";
import type { DraftHost, GuardedDraft } from "./hosts";
import { turnsOf } from "./led-match";

/** The draft's fault as the runner would word it: with its place, and the end of its log. */
export function describeFault(
  { program, guard }: GuardedDraft,
  fault: Fault,
  line: number | undefined,
): Fault {
  const place =
    line === undefined || fault.message.includes(`:${line})`)
      ? ""
      : ` (at ${LANGUAGES[program.language].file}:${line})`;
  return withLogEnd({ ...fault, message: fault.message + place }, guard.book.close().log);
}

/** Plays the draft against a house bot. */
export function playWholeMatch(
  guarded: GuardedDraft,
  draft: DraftHost,
  opponent: string,
  houseBot: BotDefinition,
): { replay: Replay; line?: number } {
  const { conditions, seat, guard } = guarded;
  const { game } = guarded.briefing;
  const house = untimedSeat(briefingFor(game, conditions, seat === 0 ? 1 : 0));
  const houseHost: Host = {
    start: () => houseBot.createPlayer(house.context),
    explain(thrown) {
      throw thrown;
    },
  };
  const hosts = bySeat((each) => (each === seat ? draft : houseHost));
  const clocks = bySeat((each) => (each === seat ? guard : house.clock));
  const record =
    draft.lead?.(turnsOf(guarded, { ...houseHost, clock: house.clock })) ??
    playInProcess(game, conditions, hosts, clocks);
  const fault = record.faults[seat];
  const line = fault ? draft.faultLine(fault) : undefined;
  if (fault) record.faults[seat] = describeFault(guarded, fault, line);
  else if (!draft.lead) draft.end?.(record);
  const players = bySeat((each) =>
    each === seat
      ? { name: "bot", clock: guard.clock, ...guard.book.close() }
      : { name: opponent, ...house.book.close() },
  );
  return { replay: assembleReplay(game, conditions, record, players), line };
}
