/** A chart has about this many points across, whatever the length of the match. */
const POINTS = 700;

/** The turns worth plotting: in each stretch, those with the lowest and the highest value, so no spike is lost. */
export function turnsToPlot(end: number, valueAt: (turn: number) => number): number[] {
  const stride = Math.ceil((end + 1) / POINTS);
  const turns = new Set([0]);
  for (let from = 0; from <= end; from += stride) {
    let [low, high] = [from, from];
    for (let turn = from; turn < from + stride && turn <= end; turn++) {
      if (valueAt(turn) < valueAt(low)) low = turn;
      if (valueAt(turn) > valueAt(high)) high = turn;
    }
    turns.add(Math.min(low, high)).add(Math.max(low, high));
  }
  return [...turns.add(end)];
}

/** What a chart has room for: the turns across it, and the values at its edges. */
interface Axes {
  span: number;
  bottom: number;
  top: number;
}

/** The points of an SVG line, and of the area between it and zero, in a box that is 1000 wide and 100 high. */
export function toCurve(turns: number[], valueAt: (turn: number) => number, { span, bottom, top }: Axes) {
  const point = (turn: number, value: number): string =>
    `${((1000 * turn) / (span || 1)).toFixed(1)},${((100 * (top - value)) / (top - bottom || 1)).toFixed(1)}`;
  const line = turns.map((turn) => point(turn, valueAt(turn))).join(" ");
  return { line, area: `${point(0, 0)} ${line} ${point(turns.at(-1) ?? 0, 0)}` };
}
