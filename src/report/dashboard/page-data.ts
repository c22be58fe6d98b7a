// What the page holds. The index is read at once, and a series' body only when it is shown.
import type { Direction, Summary } from '../../model/run.ts';
import type {
  BisectFlags,
  EndReason,
  SeriesName,
  StandingFacts,
  TrendChange,
  TrendFailure,
} from '../../model/trend.ts';
import type { CapacityCurve } from '../capacity-curves.ts';
import type { Packed } from './packing.ts';

export const INDEX_ELEMENT = 'index';

export interface PagePoint {
  /** The commit, or the id of a run that has none. */
  key: string;
  noCommit?: true;
  date: string;
  message?: string;
}

export interface PageSeries extends SeriesName {
  id: string;
  /** The testbed in a few words, which no other testbed on the page has. */
  machine: string;
  hardware: string;
  better: Direction;
  threshold: number;
  /** Which of the index's lines it lies on, and the stretches of it that it covers. */
  line: number;
  spans: [first: number, length: number][];
  /** As measured. */
  latest: number;
  /** It has a chain of paired ratios, which alone says how two of its commits differ. */
  chained?: true;
  /** Present when it is too short to search for changes: the commits that it would need. */
  needs?: number;
  ended?: EndReason;
  /** Its benchmark's newest result on its testbed is a failure. */
  failing?: true;
  repository?: string;
  bisectFlags: BisectFlags;
}

/** The page is often published, so it leaves out the error, which quotes the benchmark's output. */
export interface PageFailure extends Omit<TrendFailure, 'error'> {
  machine: string;
}

/**
 * The list that holds a change. The first three are the outlook's. Any other regression that has not recovered is
 * `older`, unless its series has `ended`. All else is `other`.
 */
export type Standing = 'recent' | 'unconfirmed' | 'stopped' | 'older' | 'ended' | 'other';

/** The one record of a change, which every view reads. The places count the series' own commits. */
export interface PageChange
  extends StandingFacts,
    Pick<TrendChange, 'kind' | 'series' | 'base' | 'head' | 'change' | 'chained'> {
  /** A jump in the newest commits, too new to be a step. */
  unconfirmed?: true;
  standing: Standing;
  /** The first commit that left the old level, which dates the change, and the first that is at the new level. */
  first: number;
  last: number;
  /** The commits that are surely before it and surely after it. */
  good: number;
  bad: number;
}

export interface PageIndex {
  recentCommits: number;
  notes: string[];
  lines: PagePoint[][];
  series: PageSeries[];
  /** The changes that share their first and last commits, newest first. */
  groups: PageChange[][];
  failures: PageFailure[];
}

export interface PageRun {
  id: string;
  startedAt: string;
  url?: string;
  summary: Summary;
  /** Its samples in order of size, or an even selection of them. */
  samples?: Packed;
  /** The id of the element that holds it. */
  timeline?: string;
  curves?: CapacityCurve[];
}

export interface PageCommit {
  /** The newest few, oldest first. */
  runs: PageRun[];
  /** Where it has several runs: how many, and the median of each figure over all of them. */
  repeats?: { count: number; summary: Summary };
}

/** Every column but `chain` is as measured, and is the median where a commit has several runs. */
export interface SeriesBody {
  value: Packed;
  /** Each is absent where the runs do not give it, and the median also where it is the value. */
  median?: Packed;
  p10?: Packed;
  p90?: Packed;
  /** Each commit as a multiple of the first. */
  chain?: Packed;
  /** Where a chain spans several machines: their names, and which of them measured each commit. */
  machines?: { names: string[]; indices: Packed };
  /** By place. Only recent commits and marked changes have them. */
  commits: Record<number, PageCommit>;
}

/** Counters are given as rates. */
export interface PageTimeline {
  times: number[];
  series: { name: string; isRate: boolean; values: Packed }[];
}
