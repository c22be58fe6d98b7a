import { groupBy } from '../../model/group-by.ts';
import { GPU_LOAD_METRICS, type GPU_METRICS } from '../../model/metrics.ts';
import type { Recording } from '../../recording/recording.ts';
import type { Company } from './neighbours.ts';
import type { CardReading, ProcessReading } from './telemetry.ts';
import { meanOver, type Turn, wattsOver, whollyWithin } from './turn.ts';

/** A value, or the reason why there is none. */
type Figure = number | string;
export type Figures = Record<keyof typeof GPU_METRICS, Figure>;

/** One side in one block. */
export interface Use {
  /** For each of its cards. */
  cards: CardReading[][];
  /** Empty where its processes cannot be told from others. */
  processes: ProcessReading[];
  /** Whether another side's server may be up on one of its cards. */
  isShared: boolean;
  company?: Company;
  /** Absent where its requests alternated with another side's. */
  turn?: Turn;
  recordings: Recording[];
  requests: number;
  isFromExporter: boolean;
}

const UNREPORTED = 'the card does not report it.';
const SPLIT = 'MIG divides the card, and its figures are those of all its tenants.';
const OWN_CARD = 'Give the server a card of its own with CUDA_VISIBLE_DEVICES.';
const STALE =
  'the exporter did not collect often enough during the requests. Start it with --collect-interval 1000, and measure for 5 s or more.';

function sumOf(values: (number | undefined)[]): Figure {
  return values.every((value) => value !== undefined) ? values.reduce((sum, value) => sum + value, 0) : UNREPORTED;
}

function divided(figure: Figure, by: number): Figure {
  return typeof figure === 'number' ? figure / by : figure;
}

function peakOf(readings: { bytes?: number }[]): number | undefined {
  const values = readings.flatMap(({ bytes }) => bytes ?? []);
  return values.length > 0 ? values.reduce((peak, bytes) => Math.max(peak, bytes)) : undefined;
}

function isSplit({ cards }: Use): boolean {
  return cards.some(([first]) => first?.isSplit);
}

function peakMemory(use: Use): Figure {
  const own = sumOf([...groupBy(use.processes, ({ uuid, pid }) => `${uuid} ${pid}`).values()].map(peakOf));
  if (use.processes.length > 0 && typeof own === 'number') return own;
  if (isSplit(use)) return SPLIT;
  if (use.isShared)
    return 'several sides\' servers are up on the card, and its memory cannot be divided among them. Give each a card of its own with CUDA_VISIBLE_DEVICES, or use "server.run" with "exclusive: true".';
  if (use.company?.isThere)
    return `another process holds memory on the card, which cannot be told from the server's. ${OWN_CARD}`;
  const fresh = use.cards.map((readings) => readings.filter(({ since }) => since !== undefined));
  return fresh.some(({ length }) => length === 0) ? STALE : sumOf(fresh.map(peakOf));
}

/** Those that were generated, or for embeddings, those that were read. */
function tokensIn(recordings: Recording[]): number {
  let sum = 0;
  for (const { readings } of recordings) {
    const tokens = readings.get('total_output_tokens') ?? readings.get('total_prompt_tokens');
    for (const block of tokens?.samples.blocks() ?? []) for (const count of block) sum += count;
  }
  return sum;
}

type LoadFigures = Omit<Figures, 'gpu_peak_memory'>;

function withoutLoad(reason: string): LoadFigures {
  return Object.fromEntries(Object.keys(GPU_LOAD_METRICS).map((name) => [name, reason])) as LoadFigures;
}

function loadOf(use: Use): LoadFigures {
  const { turn } = use;
  if (isSplit(use)) return withoutLoad(SPLIT);
  if (use.company?.doubt) return withoutLoad(`another process may have worked on the card. ${OWN_CARD}`);
  if (!turn) return withoutLoad("the sides' requests alternated, and a card reports only its mean over a second.");
  const cards = use.cards.map((readings) => whollyWithin(turn, readings));
  if (cards.some(({ length }) => length === 0)) {
    const tooShort =
      'a card reports its mean over a second, and no reading lay wholly within the requests. Measure for 2 s or more, with "duration" or "iterations".';
    return withoutLoad(use.isFromExporter ? STALE : tooShort);
  }
  const mean = (level: Parameters<typeof meanOver>[2]): Figure =>
    divided(sumOf(cards.map((readings) => meanOver(turn, readings, level))), cards.length);
  const watts = sumOf(cards.map((readings) => wattsOver(turn, readings)));
  const joules = divided(watts, 1000 / (turn.to - turn.from));
  const tokens = tokensIn(use.recordings);
  return {
    gpu_utilization: mean('utilization'),
    gpu_power: watts,
    gpu_sm_clock: mean('smClock'),
    gpu_memory_clock: mean('memoryClock'),
    gpu_energy_per_request: divided(joules, use.requests),
    gpu_energy_per_token: tokens > 0 ? divided(joules, tokens) : 'the server reported no counts of tokens.',
  };
}

export function figuresOf(use: Use): Figures {
  return { gpu_peak_memory: peakMemory(use), ...loadOf(use) };
}

export function noFigures(reason: string): Figures {
  return { gpu_peak_memory: reason, ...withoutLoad(reason) };
}
