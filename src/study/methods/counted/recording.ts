import { INSTRUCTIONS } from '../../../model/metrics.ts';
import { Recording } from '../../../recording/recording.ts';

/** It holds the count alone, since a counted run is never timed. */
export function recordingOf(name: string, instructions: number, unit: string): Recording {
  const recording = new Recording(name);
  const series = recording.open({ [INSTRUCTIONS]: { unit, better: 'lower' } });
  series[INSTRUCTIONS].push(instructions, recording.addRequest(performance.now()));
  return recording;
}
