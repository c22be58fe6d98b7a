/** Between two readings of `performance.now()`, to the nanosecond. */
export function secondsBetween(start: number, end: number): number {
  return Math.round((end - start) * 1e6) / 1e9;
}

export function secondsSince(start: number): number {
  return secondsBetween(start, performance.now());
}

export function secondsNow(): number {
  return performance.now() / 1000;
}
