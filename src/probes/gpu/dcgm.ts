import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../../model/group-by.ts';
import { labelsIn } from '../../model/series-selector.ts';
import type { PageSource } from '../metrics/page.ts';
import { RemoteSampler } from '../metrics/remote-sampler.ts';
import type { Kept } from '../metrics/sampler.ts';
import type { PrometheusSample } from '../prometheus.ts';
import { type CardReading, isHot, MEBIBYTE, onOwnClock, type StopRecording, times } from './telemetry.ts';

const PREFIX = 'DCGM_FI_DEV_';
const FIELDS = [
  'FB_USED',
  'GPU_UTIL',
  'POWER_USAGE',
  'TOTAL_ENERGY_CONSUMPTION',
  'SM_CLOCK',
  'MEM_CLOCK',
  'CLOCKS_EVENT_REASONS',
  'CLOCK_THROTTLE_REASONS',
] as const;

type Values = Omit<CardReading, 'since' | 'until'>;

function valuesOf(uuid: string, samples: PrometheusSample[]): Values {
  const labels = labelsIn(samples[0]?.labels ?? '');
  const field = (name: (typeof FIELDS)[number]): number | undefined =>
    samples.find((sample) => sample.name === PREFIX + name)?.value;
  return {
    uuid,
    index: labels.get('gpu') ?? '',
    isSplit: samples.some((sample) => labelsIn(sample.labels).has('GPU_I_ID')),
    isHot: isHot(field('CLOCKS_EVENT_REASONS') ?? field('CLOCK_THROTTLE_REASONS')),
    bytes: times(field('FB_USED'), MEBIBYTE),
    utilization: times(field('GPU_UTIL'), 0.01),
    watts: field('POWER_USAGE'),
    joules: times(field('TOTAL_ENERGY_CONSUMPTION'), 0.001),
    smClock: field('SM_CLOCK'),
    memoryClock: field('MEM_CLOCK'),
  };
}

/**
 * An exporter serves the same values until it collects again, by default for 30 s, and only a change shows that it has.
 * All that is sure of their age is that they are newer than the change before.
 */
export function readingsIn(pages: Kept[]): CardReading[] {
  const readings: CardReading[] = [];
  const latest = new Map<string, { values: Values; changedAfter?: number }>();
  let before: number | undefined;
  for (const { askedAt, cameAt, samples } of pages) {
    for (const [uuid, own] of groupBy(samples, ({ labels }) => labelsIn(labels).get('UUID') ?? '')) {
      const [values, last] = [valuesOf(uuid, own), latest.get(uuid)];
      if (isDeepStrictEqual(values, last?.values)) continue;
      readings.push({ ...values, since: last?.changedAfter, until: onOwnClock(cameAt) });
      latest.set(uuid, { values, changedAfter: before });
    }
    before = onOwnClock(askedAt);
  }
  return readings;
}

export async function recordDcgm(pages: PageSource[], signal: AbortSignal): Promise<StopRecording> {
  const sampler = new RemoteSampler({ pages, named: [], kept: FIELDS.map((field) => PREFIX + field) }, signal);
  await sampler.call('start').catch((error) => {
    sampler.close();
    throw error;
  });
  return async () => {
    const { kept, fault } = await sampler.call('finish').finally(() => sampler.close());
    const cards = readingsIn(kept);
    const cause = fault ?? (cards.length === 0 ? `it has no series such as ${PREFIX}POWER_USAGE` : undefined);
    return { cards, processes: [], fault: cause && `the exporter of "server.gpu" could not be read: ${cause}` };
  };
}
