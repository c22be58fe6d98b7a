import type { CacheAddress } from '../model/cache-address.ts';
import type { FailOn } from '../model/fail-on.ts';
import type { HistoryAddress } from '../model/history-address.ts';
import type { CommentMode } from '../model/report.ts';

/** Where the runs are. */
export interface StoreOptions {
  db: string;
  history?: HistoryAddress;
}

export interface BuildOptions {
  buildCache?: CacheAddress;
}

/** What a new run records of its origin, where that is not to be detected. */
export interface OriginOptions {
  testbed?: string;
  commit?: string;
  branch?: string;
}

/** What a run is judged against, and how finely. */
export interface JudgingOptions {
  baseline?: string;
  threshold?: number;
}

/** What follows from a verdict. */
export interface GateOptions {
  failOn?: FailOn[];
  comment: CommentMode;
  acceptLabel?: string;
}
