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

/** The points of an SVG polyline in a box that is 1000 wide and 100 high, with `top` at its top edge. */
export function toPoints(
  turns: number[],
  valueAt: (turn: number) => number,
  bottom: number,
  top: number,
): string {
  const end = turns.at(-1) || 1;
  const y = (turn: number): number => (100 * (top - valueAt(turn))) / (top - bottom || 1);
  return turns.map((turn) => `${((1000 * turn) / end).toFixed(1)},${y(turn).toFixed(1)}`).join(" ");
}
