import { messageOf } from '../model/errors.ts';
import type { CommentMode, Report } from '../model/report.ts';
import { shortHash } from '../system/hash.ts';

export interface PullRequest {
  number: number;
  baseBranch: string;
  /** The tip of the base branch when the event was sent. It can be stale. */
  baseCommit?: string;
  /** The trial merge that the service made, whose first parent is the true base. */
  mergeCommit?: string;
}

/** What the CI service says about this job. */
export interface CiContext {
  commit?: string;
  branch?: string;
  pullRequest?: PullRequest;
  /** The repository's web address. */
  repository?: string;
  /** The job's web address. */
  url?: string;
}

export interface Publication {
  report: Report;
  /** The folder of results, and the names of the files in it. */
  folder: string;
  files: string[];
  comment: CommentMode;
  /** Whether standard output holds JSON, and so must hold nothing else. */
  json: boolean;
}

export interface Outcome {
  /** What was left out, and why that is no failure. */
  notes: string[];
  failures: string[];
}

export interface CiProvider {
  context: CiContext;
  publish(publication: Publication): Promise<Outcome>;
}

/** A step gives a note when it had to be left out. */
export type Step = () => Promise<string | undefined>;

/** Runs every step, so that a refused comment does not cost the artifact. A key completes "Could not …". */
export async function runSteps(steps: Record<string, Step>): Promise<Outcome> {
  const outcome: Outcome = { notes: [], failures: [] };
  for (const [aim, step] of Object.entries(steps)) {
    try {
      const note = await step();
      if (note) outcome.notes.push(note);
    } catch (error) {
      outcome.failures.push(`Could not ${aim}: ${messageOf(error)}`);
    }
  }
  return outcome;
}

/** Names this job's comment, annotation and artifact. It is the same for every push, whatever hardware runs it. */
export function publicationKey({ run }: Report, job: unknown): string {
  const readable = [run.suite, run.testbed.label]
    .filter(Boolean)
    .join('-')
    .replace(/[^A-Za-z0-9]+/g, '-')
    .slice(0, 60);
  return `pacenote-${readable}-${shortHash([run.suite, run.testbed.label, job]).slice(0, 8)}`;
}
