import { bouldersRules, DYNAMITE } from "@arena/boulders-core";
import { type Replay, verifyReplay } from "@arena/game";
import { bySeat, SEATS } from "@arena/game/internal";
import { jumps } from "../replay/commands";
import type { Marker, Show } from "../replay/show";
import { formatNumber } from "../shell/format";
import { Portrait } from "./figures";
import { History } from "./history";
import { mixOfMoves } from "./mix";
import { Panel } from "./panel";
import { Stage } from "./stage";

function explain({ replay, settings }: History, decided: number): string {
  const { players, winner } = replay;
  const [first, second] = (winner === 1 ? players.toReversed() : players).map(({ score }) =>
    formatNumber(score),
  );
  const majority = formatNumber(Math.floor(settings.games / 2) + 1);
  if (winner === null) return `${first} points to ${second}: neither reached the majority of ${majority}.`;
  return `${first} points to ${second}, reaching the majority of ${majority} in game ${formatNumber(decided)}.`;
}

/** @returns The replay's problems, if it has any. */
export function showBoulders(replay: Replay): Show | string[] {
  const problems = verifyReplay(bouldersRules, replay);
  if (problems.length > 0) return problems;
  const history = new History(replay);
  const { moves, stakes, points, sticks, settings } = history;
  const big = history.bigStake();
  const bigGames = history.gamesWhere((game) => stakes[game] >= big);
  const lit = history.gamesWhere((game) => moves[0][game] === DYNAMITE || moves[1][game] === DYNAMITE);
  const decided = history.gamesWhere((game) => points.some((row) => 2 * row[game + 1] > settings.games))[0];

  const markers = bigGames.map(
    (turn): Marker => ({
      turn,
      kind: "stake",
      seat: null,
      label: `a stake of ${formatNumber(stakes[turn])}`,
    }),
  );
  for (const seat of SEATS) {
    const { name } = replay.players[seat];
    for (const turn of lit) {
      const spent = sticks[seat][turn + 1] < sticks[seat][turn];
      if (spent) markers.push({ turn, kind: "dynamite", seat, label: `${name} lights dynamite` });
    }
    if (2 * replay.players[seat].score > settings.games) {
      markers.push({ turn: decided, kind: "decided", seat, label: `${name} reaches the majority` });
    }
  }

  const mixes = bySeat((seat) => mixOfMoves(moves[seat]));
  return {
    replay,
    kind: "boulders",
    turnName: "game",
    scores: points,
    why: explain(history, decided),
    markers,
    speeds: [0.5, 1, 2, 10, 50, 250, 1000, 5000],
    speed: 1,
    commands: [
      ...jumps("d", "dynamite", lit, "Next dynamite"),
      ...jumps("s", `stake of ${formatNumber(big)} or more`, bigGames, "Next big stake"),
    ],
    Face: Portrait,
    Stage: ({ cursor }) => <Stage history={history} cursor={cursor} />,
    Panel: ({ seat, turn }) => <Panel history={history} mix={mixes[seat]} seat={seat} turn={turn} />,
  };
}
