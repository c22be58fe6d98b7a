import type { BenchmarkConfig } from '../config/config.ts';
import { formatPercent } from '../model/format.ts';
import { groupBy } from '../model/group-by.ts';
import { caution, type Note } from '../model/note.ts';
import { joinSamples } from '../recording/samples.ts';
import { driftIn } from '../stats/settling.ts';
import { medianOf } from '../stats/summary.ts';
import type { Observation } from './log.ts';

/** The launch in which a block was taken. Without a server, all blocks count as one. */
export function roundOf({ usesServer }: BenchmarkConfig, { block }: Observation): number {
  return usesServer ? block + 1 : 1;
}

/** A note when latency was still moving at the end of the warm-up, or after it in most of the rounds. */
export function steadinessNotes(config: BenchmarkConfig, observations: Observation[]): Note[] {
  const rounds = [...groupBy(observations, (each) => String(roundOf(config, each))).values()].map((round) =>
    round.flatMap(({ recordings }) => recordings),
  );
  if (rounds.flat().some(({ wasStillWarming }) => wasStillWarming)) {
    const text = `The latency of \`${config.name}\` was still falling when the budget ended its warm-up, so the figures are not those of a warm server. Raise "budget", or set "warmup".`;
    return [caution('not-warm', text)];
  }
  const drifts = rounds.map((round) =>
    driftIn(joinSamples(round.flatMap(({ readings }) => readings.get('latency')?.samples ?? []))),
  );
  const drift = drifts.length > 0 ? medianOf(drifts) : 0;
  if (drifts.filter((each) => each * drift > 0).length <= drifts.length / 2) return [];
  const start = `Latency was still drifting after the warm-up: it ${drift < 0 ? 'fell' : 'rose'} by ${formatPercent(drift)} while it was measured.`;
  const advice = drift < 0 ? 'Raise "warmup".' : 'Look for state that builds up, or other load on the machine.';
  return [caution('drift', `${start} ${advice}`)];
}
