// What rerunning and debugging share: a built bot, and all that one seat of a replay was sent.
import { InputError, type Replay, type Seat, stepReplay } from "@arena/game";
import {
  type Briefing,
  briefingFor,
  endLine,
  openingLines,
  seatsToMove,
  turnLine,
} from "@arena/game/internal";
import { quote } from "@arena/support/text";
import type { BotLocation } from "../../entries/find";
import { blameEntry, refuseBroken } from "../../entries/left-out";
import { readOneBot } from "../../entries/read-entries";
import { BotBuilder } from "../../execute/bot-builder";
import type { BuiltBot } from "../../languages/driver";
import { checkRunOptions, type RunOptions } from "../run/options";

interface RecordedSeatOptions extends Pick<RunOptions, "game" | "isolation" | "memoryMb" | "cwd" | "signal"> {
  replay: Replay;
  bot: string;
  seat: Seat;
  /** Builds for a debugger, in this folder, and leaves the build there. */
  debugFolder?: string;
}

export interface RecordedSeat {
  briefing: Briefing;
  location: BotLocation;
  bot: BuiltBot;
  input: string[];
  /** The turns on which it was asked. */
  turns: number[];
  memoryMb: number;
}

/** Every line that a seat was sent, up to the turn on which the match ended. */
function recordedInput(
  { game, botSeed, params }: Briefing,
  replay: Replay,
  seat: Seat,
): Pick<RecordedSeat, "input" | "turns"> {
  const turns: number[] = [];
  const lines: string[] = openingLines(game, replay, botSeed, params);
  const view = game.createView(replay.settings);
  const lastTurn = Math.max(replay.turns - 1, ...replay.players.map(({ fault }) => fault?.turn ?? -1));
  stepReplay(game, replay, (state, turn) => {
    if (turn > lastTurn || !seatsToMove(game, state).includes(seat)) return;
    game.fillView(state, seat, view);
    lines.push(turnLine(game, view, turn));
    turns.push(turn);
  });
  const scores = replay.players.map(({ score }) => score);
  return { input: [...lines, endLine(seat, replay.winner, scores)], turns };
}

/** Builds the bot, and gives `use` all that it takes to feed it. */
export async function withRecordedSeat<T>(
  options: RecordedSeatOptions,
  use: (seat: RecordedSeat) => Promise<T>,
): Promise<T> {
  const { replay, seat, debugFolder, signal = new AbortController().signal } = options;
  if (seat !== 0 && seat !== 1)
    throw new InputError(`expected seat 0 or 1, got ${quote(seat)}.`, "bad-option");
  const checked = await checkRunOptions({ ...options, settings: replay.settings, time: null });
  const { entry, location, params, snapshot } = await readOneBot(checked, options.bot);
  const briefing = briefingFor(checked.game.rules, replay, seat, {
    ...replay.players[seat].params,
    ...params,
  });
  const sent = recordedInput(briefing, replay, seat);
  const builder = await BotBuilder.open(checked.game, checked.config, { signal, debugFolder });
  try {
    const { bot } = await builder.build(snapshot, signal).catch((error) => {
      throw refuseBroken([blameEntry(entry, error)]);
    });
    return await use({ briefing, location, bot, ...sent, memoryMb: checked.config.memoryMb });
  } finally {
    await builder.close();
  }
}
