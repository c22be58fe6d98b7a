import type { CommentMode, FailOn } from '../model/report.ts';

/** What an entry point gives to every command. */
export interface Invocation {
  /** For GitHub's API. */
  token?: string;
}

export interface StoreOptions {
  db: string;
  suite?: string;
  json?: boolean;
}

export interface OriginOptions {
  testbed?: string;
  commit?: string;
  branch?: string;
}

export interface VerdictOptions {
  baseline?: string;
  threshold?: number;
  failOn?: FailOn;
  comment: CommentMode;
}
