// CI noise often has a tight mode or two, and a long tail. A shift moves the modes, which its density shows
// far sooner than means or ranks do.

function neighboursFor(count: number): number {
  return Math.ceil(Math.sqrt(count));
}

/** The log density of the noise at any value, up to a constant. `finest` keeps ties from making it infinite. */
export function logDensityOf(sorted: Float64Array, finest: number): (value: number) => number {
  const neighbours = neighboursFor(sorted.length);
  const farPenalty = Math.log(2 * neighbours);
  return (value) => {
    let first = 0;
    let last = sorted.length - neighbours;
    while (first < last) {
      const middle = (first + last) >> 1;
      if (value - (sorted[middle] ?? 0) > (sorted[middle + neighbours] ?? 0) - value) first = middle + 1;
      else last = middle;
    }
    let total = 0;
    let nearest = Number.POSITIVE_INFINITY;
    for (let index = first; index < first + neighbours; index++) {
      const distance = Math.abs(value - (sorted[index] ?? 0));
      total += distance;
      if (distance < nearest) nearest = distance;
    }
    const reach = total / neighbours + finest;
    const remoteness = (nearest / reach) * (nearest / reach);
    // If even the nearest value is far away, no noise was seen here, so the density counts less than one neighbour.
    return -Math.log(reach) - remoteness * remoteness * farPenalty;
  };
}

/** The log likelihood of residuals under their own density, up to a constant, by Vasicek's spacings. */
export function tightness(sorted: Float64Array, finest: number): number {
  const reach = neighboursFor(sorted.length);
  let total = 0;
  for (let index = 0; index < sorted.length; index++) {
    const spacing =
      (sorted[Math.min(index + reach, sorted.length - 1)] ?? 0) - (sorted[Math.max(index - reach, 0)] ?? 0);
    total -= Math.log(spacing + finest);
  }
  return total;
}

/** Detail much finer than a shift says nothing about it, and may be only rounding. */
export function finestFor(size: number): number {
  return Math.abs(size) / 20;
}
