/** How far positive values can move along a direction before one reaches zero. */
function stepToBoundary(values: Float64Array, direction: Float64Array): number {
  let length = Number.POSITIVE_INFINITY;
  for (let i = 0; i < values.length; i++) {
    if (direction[i] < 0) length = Math.min(length, -values[i] / direction[i]);
  }
  return length;
}

/** An interior-point step: whole if possible, and otherwise stopping just short of the boundary. */
export function safeStep(x: Float64Array, dx: Float64Array, y: Float64Array, dy: Float64Array): number {
  return Math.min(1, 0.99 * stepToBoundary(x, dx), 0.99 * stepToBoundary(y, dy));
}
