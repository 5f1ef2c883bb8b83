// The matches between a game's house bots, from which the other checks take their positions.
import type { Pair, Replay } from "@arena/game";
import { bySeat, deriveSeed, SEATS } from "@arena/game/internal";
import { countOf, formatCount } from "@arena/support/text";
import type { LoadedGame } from "../../games/load-game";
import type { Finding } from "../author/check";
import { playForReplay } from "../match";
import type { RunOptions } from "../run/options";
import { withRun } from "../run/prepare";

/** In a fair game, one seat wins this many in a row about once in 2,000 checks. */
const SELF_PLAY_MATCHES = 12;
const MATCHES_IN_EACH_SEAT = 2;

const repeated = <T>(count: number, item: T): T[] => Array.from({ length: count }, () => item);

/** The first and the last bot play themselves, and every other plays the first. The first is `random`, if there is one. */
function pairingsOf(names: string[]): Pair<string>[] {
  const [first, ...others] = names;
  return [
    ...repeated<Pair<string>>(SELF_PLAY_MATCHES, [first, first]),
    ...others.flatMap((name) => [
      ...repeated<Pair<string>>(MATCHES_IN_EACH_SEAT, [name, first]),
      ...repeated<Pair<string>>(MATCHES_IN_EACH_SEAT, [first, name]),
    ]),
    ...others.slice(-1).flatMap((last) => repeated<Pair<string>>(SELF_PLAY_MATCHES, [last, last])),
  ];
}

/** Plays every house bot, until one forfeits. */
export async function playTrials(game: LoadedGame, options: RunOptions, seed: string): Promise<Replay[]> {
  const names = [...game.houseBots.keys()];
  if (names.length === 0) return [];
  return withRun({ ...options, onNotice: undefined }, { groups: [{ entries: names }] }, async (run) => {
    const replays: Replay[] = [];
    for (const [index, pairing] of pairingsOf(names).entries()) {
      const players = bySeat((seat) => run.groups[0][names.indexOf(pairing[seat])]);
      const replay = await playForReplay(run, deriveSeed(seed, "check", index), players);
      replays.push(replay);
      if (replay.players.some(({ fault }) => fault)) break;
    }
    return replays;
  });
}

const isSelfPlay = ({ players }: Replay): boolean => players[0].name === players[1].name;

export function checkHouseBots({ rules, houseBots }: LoadedGame, trials: Replay[]): Finding {
  const last = trials.at(-1);
  if (!last) return { status: "warn", message: "No match was played, since it exports no houseBots." };
  const turnName = rules.turnName ?? "turn";
  const loser = last.players.find(({ fault }) => fault);
  if (loser?.fault) {
    const when = loser.fault.turn < 0 ? "before it was ready" : `on ${turnName} ${loser.fault.turn}`;
    const message = `The house bot ${loser.name} forfeited ${when} (match seed ${last.seed}):\n${loser.fault.message}`;
    return { status: "fail", message };
  }
  const lengths = trials.map(({ turns }) => turns);
  const [least, most] = [Math.min(...lengths), Math.max(...lengths)];
  if (most === 0)
    return { status: "fail", message: `Every match ended before its first ${turnName}. Look at toMove.` };
  const [first, ...others] = houseBots.keys();
  const records = others.map((name) => {
    const own = trials.filter(
      (replay) => !isSelfPlay(replay) && replay.players.some((one) => one.name === name),
    );
    const wins = own.filter(({ players, winner }) => winner !== null && players[winner].name === name);
    return `${name} won ${wins.length} of ${own.length}`;
  });
  const length = `${least < most ? `${formatCount(least)} to ` : ""}${countOf(most, turnName)}`;
  const results = records.length > 0 ? ` Against ${first}, ${records.join(", ")}.` : "";
  return {
    status: "pass",
    message: `Its house bots played ${trials.length} matches, of ${length}.${results}`,
  };
}

/** Looks for a result that does not depend on the bots at all. */
export function checkSeats(trials: Replay[]): Finding {
  const mirrored = trials.filter(isSelfPlay);
  const tallies = [...new Set(mirrored.map(({ players }) => players[0].name))].map((name) => {
    const own = mirrored.filter(({ players }) => players[0].name === name);
    return { name, wins: bySeat((seat) => own.filter(({ winner }) => winner === seat).length) };
  });
  const lines = tallies.map(
    ({ name, wins }) =>
      `When ${name} played itself ${SELF_PLAY_MATCHES} times, seat 0 won ${wins[0]} and seat 1 won ${wins[1]}.`,
  );
  const favoured = SEATS.find((seat) => tallies.some(({ wins }) => wins[seat] === SELF_PLAY_MATCHES));
  const isAlways = (winner: number | null): boolean => trials.every((replay) => replay.winner === winner);
  let doubt: string | undefined;
  if (isAlways(null)) doubt = "Every match was a draw. Look at score and winner.";
  else if (favoured !== undefined && isAlways(favoured))
    doubt = `Seat ${favoured} won every match, whoever had it. Look at score and winner.`;
  else if (favoured !== undefined)
    doubt =
      "Between equal bots, the seat seems to decide the match. A start that varies with the seed may help.";
  return { status: doubt ? "warn" : "pass", message: [...lines, ...(doubt ? [doubt] : [])].join("\n") };
}
