// No library on npm fits. To factor and solve 200 to 1,000 equations, ml-matrix 6.15 takes over 3 times the
// processor time of this file by Cholesky, and over twice by LU. numeric 1.2 matches the LU, but calls `Function`
// on text, which a page's security policy forbids. eigen 0.2 crashes at 300 equations.

/** A dense matrix, as its rows. */
export type Matrix = Float64Array[];

export function zeros(rows: number, columns = rows): Matrix {
  return Array.from({ length: rows }, () => new Float64Array(columns));
}

export function sum(values: Float64Array): number {
  return values.reduce((total, value) => total + value, 0);
}

export function median(values: Float64Array): number {
  const sorted = values.toSorted();
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function largestMagnitude(values: Float64Array): number {
  return values.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0);
}

/** Nearly all the package's time is spent here. Four sums at once let the processor overlap the additions. */
export function dot(x: Float64Array, y: Float64Array, from = 0, to = x.length): number {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let i = from;
  for (; i + 3 < to; i += 4) {
    first += x[i] * y[i];
    second += x[i + 1] * y[i + 1];
    third += x[i + 2] * y[i + 2];
    fourth += x[i + 3] * y[i + 3];
  }
  for (; i < to; i++) first += x[i] * y[i];
  return first + second + (third + fourth);
}

/** `target += factor * source`. */
export function addScaled(target: Float64Array, factor: number, source: Float64Array): void {
  for (let i = 0; i < target.length; i++) target[i] += factor * source[i];
}

/** Solves a system of equations for a right-hand side. */
export type Solver = (rightSide: Float64Array) => Float64Array;

/** Factors a symmetric positive definite matrix in place (Cholesky), in half the time of `factorize`. */
export function factorizeSymmetric(rows: Matrix): Solver {
  const size = rows.length;
  rows.forEach((row, i) => {
    for (let j = 0; j < i; j++) rows[j][i] = row[j] = (row[j] - dot(row, rows[j], 0, j)) / rows[j][j];
    // Rounding can cancel a pivot that is tiny beside its diagonal entry.
    row[i] = Math.sqrt(Math.max(row[i] - dot(row, row, 0, i), row[i] * 1e-15));
  });
  return (rightSide) => {
    const x = new Float64Array(size);
    for (let i = 0; i < size; i++) x[i] = (rightSide[i] - dot(rows[i], x, 0, i)) / rows[i][i];
    return backSubstitute(rows, x);
  };
}

function backSubstitute(upper: Matrix, x: Float64Array): Float64Array {
  for (let i = x.length - 1; i >= 0; i--) x[i] = (x[i] - dot(upper[i], x, i + 1)) / upper[i][i];
  return x;
}

/** Factors a regular square matrix in place: LU with partial pivoting, a column at a time. */
export function factorize(rows: Matrix): Solver {
  const size = rows.length;
  const order = rows.map((_, index) => index);
  const column = new Float64Array(size);
  for (let k = 0; k < size; k++) {
    for (let i = 0; i < size; i++)
      rows[i][k] = column[i] = rows[i][k] - dot(rows[i], column, 0, Math.min(i, k));
    let pivot = k;
    for (let i = k + 1; i < size; i++) if (Math.abs(column[i]) > Math.abs(column[pivot])) pivot = i;
    [rows[k], rows[pivot]] = [rows[pivot], rows[k]];
    [order[k], order[pivot]] = [order[pivot], order[k]];
    for (let i = k + 1; i < size; i++) rows[i][k] /= rows[k][k];
  }
  return (rightSide) => {
    const x = new Float64Array(size);
    for (let i = 0; i < size; i++) x[i] = rightSide[order[i]] - dot(rows[i], x, 0, i);
    return backSubstitute(rows, x);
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
