// What the numbers in a trace's column of times count.

export const TIME_UNITS = ['s', 'ms', 'us', 'ns'] as const;
export type TimeUnit = (typeof TIME_UNITS)[number];

export const UNIT_NAMES: Record<TimeUnit, string> = {
  s: 'seconds',
  ms: 'milliseconds',
  us: 'microseconds',
  ns: 'nanoseconds',
};

/** From 2014 to 2039. */
const UNIX_SECONDS = { from: 1.4e9, to: 2.2e9 };
/** Whole seconds that are read as milliseconds come closer together than this, and real requests seldom do. */
const LEAST_MEAN_PAUSE_MS = 10;

export function perSecond(unit: TimeUnit): number {
  return 1000 ** TIME_UNITS.indexOf(unit);
}

/** Why these times, in rising order, may not be in the unit that their columns usually have. */
export function doubtAbout(times: number[], usual: TimeUnit): string | undefined {
  const [first = 0, last = 0] = [times[0], times.at(-1)];
  if (first === last) return undefined;
  const unix = TIME_UNITS.find(
    (unit) => first / perSecond(unit) > UNIX_SECONDS.from && last / perSecond(unit) < UNIX_SECONDS.to,
  );
  if (unix) return unix === usual ? undefined : `they look like Unix times in ${UNIT_NAMES[unix]}`;
  if (usual !== 'ms') return undefined;
  if (!times.every(Number.isInteger)) return 'they have fractions, as seconds do';
  const meanPause = (last - first) / (new Set(times).size - 1);
  return meanPause < LEAST_MEAN_PAUSE_MS ? 'they are as close together as seconds would be' : undefined;
}
