import { MeasurementError } from '../../../model/errors.ts';
import { HOW_TO_GET_LINES } from '../../../model/profile.ts';
import { amountIn, merged, type Repeat, type Stack, scaled } from '../../../model/stacks.ts';
import { timedAmong } from '../../../probes/profilers/harnesses.ts';
import type { Capture } from '../../../probes/profilers/profile-probe.ts';
import type { Reading, Recording } from '../../../recording/recording.ts';
import { joinSamples } from '../../../recording/samples.ts';

function meanOf(readings: Reading[]): number | undefined {
  const values = joinSamples(readings.map(({ samples }) => samples));
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : undefined;
}

export function meanReading(recordings: Recording[], metric: string): number | undefined {
  return meanOf(recordings.flatMap(({ readings }) => readings.get(metric) ?? []));
}

/** The samples of several results cannot be told apart. */
export function ownAmong(recordings: Recording[], result: string): Recording[] {
  if (recordings.some(({ name }) => name !== result))
    throw new MeasurementError(
      'Its command runs other benchmarks too. Set "filter" to one that runs only $PACENOTE_FILTER.',
    );
  return recordings;
}

/** For a counted number of runs or requests, in which the profiled processes took `cpuSeconds`. */
export function perCounted(captures: Capture[], operations: number, cpuSeconds: number): Repeat {
  const stacks = merged(captures.flatMap((capture) => capture.stacks));
  const isRelative = captures.some((capture) => capture.isRelative);
  return scaled(stacks, (isRelative ? cpuSeconds / amountIn(stacks) : 1) / operations);
}

export function isOwn({ frames }: Stack): boolean {
  return frames.some((frame) => frame.isOwn);
}

/** Without what its benchmark tool does not time. A busy calibration would hide that the operation waits. */
function timedPart({
  stacks,
  wallSeconds = 0,
  timedSeconds,
  isRelative,
}: Capture): Required<Pick<Capture, 'stacks' | 'wallSeconds'>> {
  const timed = timedAmong(stacks);
  const [whole, part] = [amountIn(stacks), amountIn(timed)];
  // The untimed work took one core, or as many as the whole did.
  const estimate = Math.max(wallSeconds - (whole - part), (wallSeconds * part) / whole);
  return { stacks: timed, wallSeconds: isRelative ? 0 : timedSeconds || estimate };
}

/**
 * Another tool runs its benchmark for a fixed time and not a fixed count, so its profile holds only shares. They share
 * out the time that it reports for one operation, less the part in which its process did not run. Stacks that never
 * enter the repository are the tool's own, or its compiler's.
 */
export function perReported(captures: Capture[], reportedSeconds: number): Repeat {
  const measuring = captures.filter(({ stacks }) => stacks.some(isOwn));
  if (measuring.length === 0)
    throw new MeasurementError(`No sample fell in the repository's code. ${HOW_TO_GET_LINES}`);
  const timed = measuring.map(timedPart);
  const own = merged(timed.flatMap(({ stacks }) => stacks.filter(isOwn)));
  if (own.length === 0)
    throw new MeasurementError('No sample fell in the code that the tool times. Let it measure for longer.');
  const watched = Math.max(...timed.map(({ wallSeconds }) => wallSeconds));
  const coresBusy = watched > 0 ? amountIn(timed.flatMap(({ stacks }) => stacks)) / watched : 1;
  return scaled(own, (reportedSeconds * coresBusy) / amountIn(own));
}

/** The seconds that one operation took, by a tool's metric that is a time or a rate. */
export function reportedSeconds(recordings: Recording[], metric: string): number {
  const readings = recordings.flatMap((recording) => recording.readings.get(metric) ?? []);
  const value = meanOf(readings);
  if (!value) throw new MeasurementError(`The profiled command did not report its "${metric}".`);
  return readings[0]?.definition.unit === 's' ? value : 1 / value;
}
