/**
 * Spreads each square's value over the whole board, in place, multiplied by `rate` for every step away. With
 * "sum" the result is a density, and with "max" it tells how near the nearest source is.
 *
 * Steps across and steps down multiply, so it is enough to sweep the rows and then the columns.
 */
export function fade(values: Float64Array, size: number, rate: number, how: "sum" | "max"): Float64Array {
  const combine = (a: number, b: number) => (how === "sum" ? a + b : Math.max(a, b));
  const fromBehind = new Float64Array(size);
  const sweep = (start: number, stride: number) => {
    for (let i = 1; i < size; i++) {
      fromBehind[i] = rate * combine(fromBehind[i - 1], values[start + (i - 1) * stride]);
    }
    for (let i = size - 1, fromAhead = 0; i >= 0; i--) {
      const hereAndAhead = combine(values[start + i * stride], fromAhead);
      values[start + i * stride] = combine(hereAndAhead, fromBehind[i]);
      fromAhead = rate * hereAndAhead;
    }
  };
  for (let row = 0; row < size; row++) sweep(row * size, 1);
  for (let column = 0; column < size; column++) sweep(column, size);
  return values;
}
