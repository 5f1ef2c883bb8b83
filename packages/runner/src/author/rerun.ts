import {
  type Fault,
  type Game,
  InputError,
  type RecordedAction,
  type Replay,
  type Seat,
  stepReplay,
} from "@arena/game";
import { endLine, MAX_ANSWER_LENGTH, type Offence, openingLines, recordAction } from "@arena/game/internal";
import { quote } from "@arena/game/internal/text";
import { Workshop } from "../build/workshop";
import { planContest, refuseBroken } from "../contest";
import { type Gathered, gather } from "../entries/gather";
import type { Launch } from "../execute/messages";
import { Forfeit, readAnswer } from "../hosts/answers";
import type { RunOptions } from "../run-options";
import { describeExit } from "../system/processes";
import { runTool } from "../system/run-tool";

/** What {@link rerunBot} takes. */
export interface RerunOptions extends Pick<RunOptions, "game" | "isolation" | "memoryMb" | "cwd" | "signal"> {
  /** The match to feed the bot. */
  replay: Replay;
  /** The bot, as `arena rerun` takes it. It gets the recorded parameters unless it names its own. */
  bot: string;
  /** The seat whose view it gets. */
  seat: Seat;
  /** Hears the bot's log as it is written, uncut. */
  onLog?(text: string): void;
}

/** How a rerun went. */
export interface RerunResult {
  /** How many turns the bot answered. */
  turns: number;
  /** The first answer that differs from the recorded one, or null. */
  difference: {
    /** The turn, or -1 for the opening. */
    turn: number;
    /** The action in the replay. */
    recorded: RecordedAction | null;
    /** The bot's action this time. */
    played: RecordedAction | null;
  } | null;
  /** How the bot failed this time, or null. */
  fault: Fault | null;
}

/** Every line that a seat was sent, up to the turn on which the match ended. */
function recordedInput(game: Game, replay: Replay, seat: Seat, params: Record<string, number>): string[] {
  const lines: string[] = openingLines(game, replay, replay.seeds.bots[seat], params);
  const view = game.createView(replay.settings);
  const lastTurn = Math.max(replay.turns - 1, ...replay.players.map(({ fault }) => fault?.turn ?? -1));
  stepReplay(game, replay, (state, turn) => {
    if (turn > lastTurn) return;
    game.fillView(state, seat, view);
    lines.push(`turn ${game.formatView(view)}`);
  });
  return [
    ...lines,
    endLine(
      seat,
      replay.winner,
      replay.players.map(({ score }) => score),
    ),
  ];
}

interface Prepared {
  rules: Game;
  bot: Gathered;
  launch: Launch;
  input: string[];
}

/** Builds the bot, and gives `use` all that it takes to feed it. */
export async function withBuiltBot<T>(
  options: RerunOptions,
  debugFolder: string | undefined,
  use: (prepared: Prepared) => Promise<T>,
): Promise<T> {
  const { replay, seat, signal } = options;
  if (seat !== 0 && seat !== 1) throw new InputError(`expected seat 0 or 1, got ${quote(seat)}.`);
  const { contest, search } = await planContest({ ...options, settings: replay.settings, time: null });
  const [bot] = await gather(search, [[options.bot]], []);
  if (!bot) throw refuseBroken(search.broken);
  const { rules } = search.game;
  const input = recordedInput(rules, replay, seat, { ...replay.players[seat].params, ...bot.params });
  const workshop = await Workshop.open(search.game, contest, { signal, debugFolder });
  try {
    const launch = await workshop.build(bot.snapshot).catch((error) => {
      throw error instanceof InputError ? refuseBroken([{ entry: bot.entry, reason: error.message }]) : error;
    });
    return await use({ rules, bot, launch, input });
  } finally {
    workshop.close();
  }
}

/**
 * Feeds a bot what one seat saw in a replay, with the same seed and no clock, and compares its answers with the
 * recorded ones. The positions stay as recorded even after the bot has played differently.
 */
export function rerunBot(options: RerunOptions): Promise<RerunResult> {
  return withBuiltBot(options, undefined, async ({ rules, launch, input }) => {
    const { opening, actions } = options.replay.players[options.seat];
    // All the lines but the greeting, the start and the end are turns.
    const turnCount = input.length - 3;
    const result: RerunResult = { turns: 0, difference: null, fault: null };
    let turn = -1;
    let unfinished = "";
    const fail = (offence: Offence): void => {
      result.fault = { kind: offence.kind, turn, message: offence.message };
    };

    const hear = (line: string): void => {
      const action = readAnswer(rules, launch, line, turn);
      const problem = action === undefined ? undefined : rules.checkAction(action, options.replay.settings);
      if (problem) throw new Forfeit({ kind: "illegal", message: problem });
      const played = action === undefined ? null : recordAction(rules, action);
      const recorded = turn < 0 ? opening : actions[turn];
      if (recorded !== undefined && played !== recorded) result.difference ??= { turn, recorded, played };
      result.turns = ++turn;
    };
    const onOutput = (text: string): boolean => {
      const lines = (unfinished + text).split("\n");
      unfinished = lines[lines.length - 1].length > MAX_ANSWER_LENGTH + 1 ? "" : (lines.pop() as string);
      try {
        for (const line of lines)
          if (line.trim() !== "" && turn < turnCount && !result.fault) hear(line.trimEnd());
      } catch (error) {
        if (!(error instanceof Forfeit)) throw error;
        fail(error.offence);
      }
      return result.fault === null;
    };

    const { signal, onLog } = options;
    const exit = await runTool(launch.command, {
      input: `${input.join("\n")}\n`,
      signal,
      onOutput,
      onErrorOutput: onLog,
    });
    onOutput("\n");
    if (!result.fault && turn < turnCount)
      fail({ kind: "crash", message: `it ${describeExit(exit)} before answering.` });
    return result;
  });
}
