/** A normal variable lies within this many standard deviations of its mean 95% of the time. */
export const Z95 = 1.959963984540054;

/** The standard normal distribution function, by its Taylor series about zero. */
export function normalCdf(z: number): number {
  if (Math.abs(z) > 7) return z > 0 ? 1 : 0;
  let total = z;
  for (let term = z, odd = 3; Math.abs(term) > 1e-17; odd += 2) {
    term *= (z * z) / odd;
    total += term;
  }
  return 0.5 + (total * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI);
}

/** The exact two-sided sign test: the chance that a fair coin splits at least this unevenly. */
export function signTest(wins: number, losses: number): number {
  const tosses = wins + losses;
  const fewer = Math.min(wins, losses);
  let term = Math.exp(
    logFactorial(tosses) - logFactorial(fewer) - logFactorial(tosses - fewer) - tosses * Math.LN2,
  );
  let tail = 0;
  for (let k = fewer; k >= 0 && term > tail * 1e-16; k--) {
    tail += term;
    term *= k / (tosses - k + 1);
  }
  return Math.min(1, 2 * tail);
}

function logFactorial(n: number): number {
  if (n < 2) return 0;
  if (n < 20) return Math.log(n) + logFactorial(n - 1);
  // Stirling's series, good to 1e-9 from here on.
  return n * Math.log(n) - n + Math.log(2 * Math.PI * n) / 2 + 1 / (12 * n) - 1 / (360 * n ** 3);
}
