/**
 * Where a falling function crosses zero between `low` and `high`, or the nearer end if it does not.
 * Regula falsi in its Illinois form, which bisects while an end is infinite.
 */
export function fallingRoot(f: (x: number) => number, low: number, high: number): number {
  let atLow = f(low);
  if (atLow <= 0) return low;
  let atHigh = f(high);
  if (atHigh >= 0) return high;

  const tolerance = 1e-13 * (high - low);
  let x = low;
  let previous = 0;
  for (let step = 0; step < 200 && high - low > tolerance; step++) {
    x = low + ((high - low) * atLow) / (atLow - atHigh);
    if (!(x > low && x < high)) x = (low + high) / 2;
    const value = f(x);
    if (Math.abs(value) < 1e-11) break;
    if (value > 0) {
      if (previous > 0) atHigh /= 2;
      low = x;
      atLow = value;
    } else {
      if (previous < 0) atLow /= 2;
      high = x;
      atHigh = value;
    }
    previous = value;
  }
  return x;
}
