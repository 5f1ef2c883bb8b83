/** A dense matrix, as its rows. */
export type Matrix = Float64Array[];

export function zeros(rows: number, columns = rows): Matrix {
  return Array.from({ length: rows }, () => new Float64Array(columns));
}

export function sum(values: Float64Array): number {
  return values.reduce((total, value) => total + value, 0);
}

export function largestMagnitude(values: Float64Array): number {
  return values.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0);
}

export function dot(x: Float64Array, y: Float64Array, from = 0, to = x.length): number {
  let total = 0;
  for (let i = from; i < to; i++) total += x[i] * y[i];
  return total;
}

/** `target += factor * source`, from an index on. */
export function addScaled(target: Float64Array, factor: number, source: Float64Array, from = 0): void {
  if (factor === 0) return;
  for (let i = from; i < target.length; i++) target[i] += factor * source[i];
}

/** Factors a regular square matrix in place (LU with partial pivoting) and returns a solver for it. */
export function factorize(rows: Matrix): (rightSide: Float64Array) => Float64Array {
  const size = rows.length;
  const order = rows.map((_, index) => index);
  for (let k = 0; k < size; k++) {
    let pivot = k;
    for (let i = k + 1; i < size; i++) if (Math.abs(rows[i][k]) > Math.abs(rows[pivot][k])) pivot = i;
    [rows[k], rows[pivot]] = [rows[pivot], rows[k]];
    [order[k], order[pivot]] = [order[pivot], order[k]];
    for (let i = k + 1; i < size; i++) {
      rows[i][k] /= rows[k][k];
      addScaled(rows[i], -rows[i][k], rows[k], k + 1);
    }
  }
  return (rightSide) => {
    const x = new Float64Array(size);
    for (let i = 0; i < size; i++) x[i] = rightSide[order[i]] - dot(rows[i], x, 0, i);
    for (let i = size - 1; i >= 0; i--) x[i] = (x[i] - dot(rows[i], x, i + 1)) / rows[i][i];
    return x;
  };
}

/** An orthonormal basis of the vectors that every row maps to zero, within `tolerance`. Spoils `rows`. */
export function nullSpace(rows: Matrix, tolerance: number): Matrix {
  const size = rows[0].length;
  const rowSpace = orthonormalize(rows, size, tolerance);
  if (rowSpace.length === size) return [];
  const rest = zeros(size);
  rest.forEach((vector, axis) => {
    vector[axis] = 1;
    for (const unit of rowSpace) addScaled(vector, -dot(vector, unit), unit);
  });
  return orthonormalize(rest, size - rowSpace.length, tolerance);
}

/** Gram-Schmidt that takes the longest remaining vector first, which reveals the rank. */
function orthonormalize(vectors: Matrix, limit: number, tolerance: number): Matrix {
  const basis: Matrix = [];
  while (basis.length < limit && vectors.length > 0) {
    const lengths = vectors.map((vector) => Math.sqrt(dot(vector, vector)));
    const longest = Math.max(...lengths);
    if (longest <= tolerance) break;
    const [next] = vectors.splice(lengths.indexOf(longest), 1);
    // A second pass removes what rounding left of the earlier directions.
    for (const unit of basis) addScaled(next, -dot(next, unit), unit);
    const length = Math.sqrt(dot(next, next));
    const unit = next.map((value) => value / length);
    for (const vector of vectors) addScaled(vector, -dot(vector, unit), unit);
    basis.push(unit);
  }
  return basis;
}
