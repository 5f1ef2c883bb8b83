// What each kit's Position is checked on. A ToonSplat probe with act=1 loads each turn's view and steps a copy of it. It
// takes the targets from its queues, which hold mine and theirs alternately, and prints the position after each step.
import { Random } from "@arena/game";
import { createMatch, Position, parseOrders, toonsplatRules, toPoint, toSquare } from "@arena/toonsplat-core";
import vectors from "../../../toonsplat-core/test/vectors/toonsplat.json";

const letters = (board) => Array.from(board, (paint) => "T.M"[paint + 1]).join("");

function turnLine(turn, position, steps) {
  const { size, myScore, theirScore, board } = position;
  const point = (square) => toPoint(square, size);
  const [mine, theirs] = [position.mine, position.theirs].map((team) => Array.from(team, point));
  const queues = mine.map((_, botlet) =>
    steps.flat().map((targets) => ({ ...point(targets[botlet]), mode: 0 })),
  );
  return `turn ${toonsplatRules.formatView({ tick: turn, size, myScore, theirScore, board, mine, theirs, queues })}`;
}

/** A line for each step, and then the last position and the bytes allocated. */
function logFor(turn, scoresByTick, board, [mine, theirs]) {
  const painted = ["M", "T"].map((letter) => board.split(letter).length - 1);
  const end = [turn + scoresByTick.length, ...painted, board, ...mine, ...theirs, "allocated", 0];
  return [...scoresByTick, end].map((words) => words.join(" ")).join("\n");
}

/** A shared vector, with each tick's squares as the targets. The scores and the board are the file's own. */
function fromVector({ settings, orders, expected }) {
  const match = createMatch(settings);
  for (const seat of [0, 1]) match.open(seat, parseOrders(orders[seat][0]));
  const steps = [];
  while (!match.result) {
    match.play(...[0, 1].map((seat) => parseOrders(orders[seat][match.turn + 1])));
    const { mine, theirs } = match.view(0);
    steps.push([mine, theirs].map((team) => team.map((point) => toSquare(point, settings.size))));
  }
  const log = (turn) => logFor(turn, expected.scoresByTick, expected.finalBoard, steps.at(-1));
  return { settings, start: new Position(settings), steps, log };
}

/** Distant targets, from the middle of a match. */
function atRandom(size, botlets, seed) {
  const settings = { size, botlets, ticks: 100 };
  const random = new Random(seed);
  const targets = () => [0, 1].map(() => Array.from({ length: botlets }, () => random.int(size * size)));
  const start = new Position(settings);
  for (let tick = 0; tick < 2 * size; tick++) start.step(...targets());
  const steps = Array.from({ length: 30 }, targets);
  const end = start.clone();
  const scores = steps.map((both) => [end.step(...both).myScore, end.theirScore]);
  return {
    settings,
    start,
    steps,
    log: (turn) => logFor(turn, scores, letters(end.board), [end.mine, end.theirs]),
  };
}

const byBoard = new Map();
for (const rollout of [
  ...vectors.map(fromVector),
  atRandom(10, 8, 1),
  atRandom(2, 64, 2),
  atRandom(61, 16, 3),
]) {
  const board = `${rollout.settings.size} ${rollout.settings.botlets}`;
  byBoard.set(board, [...(byBoard.get(board) ?? []), rollout]);
}

/** One run of a probe for each size of board and team. */
export const ROLLOUTS = [...byBoard].map(([board, rollouts]) => ({
  name: `size and botlets ${board}`,
  lines: [
    "arena 1 toonsplat",
    `start 1 100 ${board} 100 act=1`,
    ...rollouts.map(({ start, steps }, turn) => turnLine(turn, start, steps)),
  ],
  log: Object.fromEntries(rollouts.map(({ log }, turn) => [turn, log(turn)])),
}));
