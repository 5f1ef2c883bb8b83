import { Random } from "@arena/game";
import { expect, test } from "vitest";
import { ReelRecorder, readReel } from "../src/transcript/reel";

const NO_LIMITS = { stored: Infinity, examined: Infinity };

function record(count, valueAt, limits = NO_LIMITS) {
  const recorder = new ReelRecorder(count - 1, limits);
  for (let turn = 0; turn < count; turn++) recorder.offer(turn, () => valueAt(turn));
  return JSON.parse(JSON.stringify(recorder.reel));
}

/** Often like `value`, with a part changed, added, dropped or moved. */
function vary(random, value, depth = 0) {
  const part = (item?) => vary(random, item, depth + 1);
  if (value !== undefined && random.chance(0.3)) return value;
  if (Array.isArray(value) && random.chance(0.9)) {
    const items = value.map(part);
    items.splice(random.int(items.length + 1), random.int(2), ...(random.chance(0.6) ? [part()] : []));
    return items;
  }
  if (value?.constructor === Object && random.chance(0.9))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, part(item)]));
  if (depth > 2 || random.chance(0.2)) return random.pick([0, 1, "", "a", null, false]);
  return random.chance(0.5)
    ? [part(), part(), part()]
    : { x: part(), [random.pick(["y", "length"])]: part() };
}

test.each([1, 2, 3, 4, 5])("a reel gives back every turn's value, in any order (seed %i)", (seed) => {
  const random = new Random(seed);
  const values = [];
  while (values.length < 200) values.push(vary(random, values.at(-1)));
  const read = readReel(record(values.length, (turn) => values[turn]));
  for (const turn of random.shuffled([...values.keys()]))
    expect(read(turn)).toEqual({ turn, value: values[turn] });
});

test("what stays is stored once, even if it moves along its list", () => {
  const board = { cells: Array(1000).fill("wall") };
  const reel = record(100, (turn) => (turn % 2 ? [{ turn }, board, board] : [board, board]));
  expect(JSON.stringify(reel).match(/wall/g)).toHaveLength(2000);
});

test.each(["stored", "examined"])("over its limit on what is %s, a reel skips turns evenly", (limit) => {
  const valueAt = (turn) => String(turn).padEnd(1000, ".");
  const reel = record(1000, valueAt, { ...NO_LIMITS, [limit]: 100_000 });
  const turns = reel.map(([turn]) => turn);
  expect(JSON.stringify(reel).length).toBeLessThan(103_000);
  expect([turns[0], turns.at(-1)]).toEqual([0, 999]);
  expect(Math.max(...turns.slice(1).map((turn, index) => turn - turns[index]))).toBeLessThan(16);
  expect(readReel(reel)(turns.at(-3) + 1)).toEqual({ turn: turns.at(-3), value: valueAt(turns.at(-3)) });
});
