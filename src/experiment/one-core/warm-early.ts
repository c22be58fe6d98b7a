/** A server counts as warm once a request costs at most this many times what it will cost after the whole warm-up. */
const MOST_COST_WHEN_WARM = 1.2;

/**
 * Takes each server's cost of a request early in the warm-up over that late in it, for each of the first rounds. One
 * that is always colder than another would look slower after a short warm-up.
 */
export function areWarmEarly(servers: number[][]): boolean {
  const isColder = (own: number[], other: number[]): boolean =>
    own.every((cost, round) => !(cost <= (other[round] ?? Number.NaN)));
  return servers.every(
    (own) =>
      own.filter((cost) => cost <= MOST_COST_WHEN_WARM).length > own.length / 2 &&
      !servers.some((other) => isColder(own, other)),
  );
}
