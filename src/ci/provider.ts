import type { ReportFile } from '../formats/report-file.ts';
import type { GitLogin } from '../git/remote.ts';
import { messageOf } from '../model/errors.ts';
import type { CommentMode, Report } from '../model/report.ts';
import type { Run } from '../model/run.ts';
import type { Secrets } from '../model/secrets.ts';
import type { TrendReport } from '../model/trend.ts';
import { shortHash } from '../system/hash.ts';
import type { UserPath } from '../system/user-path.ts';
import type { Announcement } from './announcement.ts';
import type { ForgeLink } from './forges/forge.ts';

export interface PullRequest {
  number: number;
  baseBranch: string;
  /** The tip of the base branch when the event was sent. It can be stale. */
  baseCommit?: string;
  headCommit?: string;
  /** What the event checks out by default, where that is not the pull request. */
  unrelatedCommit?: string;
  /** The trial merge that the service made, whose first parent is the true base. */
  mergeCommit?: string;
  /** Asks the service where a commit left the base branch. */
  askMergeBase?(head: string): Promise<string | undefined>;
}

/** A merge queue's trial of a pull request, on top of those ahead of it. */
export interface MergeGroup {
  baseBranch: string;
  /** Absent where only the queue's branch is known. */
  baseCommit?: string;
  /** The commit in that branch's name. It is usually the base, but GitHub does not promise that. */
  namedCommit?: string;
  pullRequest?: number;
  /** The pull request's own head, where the service names it. */
  headCommit?: string;
}

/** GitHub's merge queue names its branches after the pull requests. */
export function queuedPullRequest(branch: string | undefined): number | undefined {
  return Number(/\/pr-(\d+)-\w+$/.exec(branch ?? '')?.[1]) || undefined;
}

/** A service that is not told of the queue sees only a push to such a branch. */
export function queueOfBranch(branch: string | undefined): MergeGroup | undefined {
  const [, baseBranch, namedCommit] = /^gh-readonly-queue\/(.+)\/pr-\d+-(\w+)$/.exec(branch ?? '') ?? [];
  return baseBranch ? { baseBranch, namedCommit, pullRequest: queuedPullRequest(branch) } : undefined;
}

/** What the CI service says about this job. */
export interface CiContext {
  commit?: string;
  branch?: string;
  pullRequest?: PullRequest;
  mergeGroup?: MergeGroup;
  defaultBranch?: string;
  /** The branch that the checked-out commit left, when it is on no branch and of no known pull request. */
  leftBranch?: string;
  /** The job may be a pull request's although the service does not say so. Git tells where each commit stands. */
  isPlacedByGit?: boolean;
  /** The pull request that a comment was made on. The job may or may not have checked it out. */
  mentionedPullRequest?: number;
  /** Nothing when the service does not answer. */
  askPullRequest?(number: number): Promise<{ pullRequest: PullRequest; branch: string; isOpen: boolean } | undefined>;
  /** The pull request's labels when the job was first started. */
  labels?: string[];
  isPush?: boolean;
  isScheduled?: boolean;
  /** Started by hand. */
  isManual?: boolean;
  /** Why this job may not write, after "because". */
  readOnly?: string;
  gitLogin?: GitLogin;
  /** The repository's web address. */
  repository?: string;
  /** The job's web address. */
  url?: string;
}

export interface Publication {
  announcement: Announcement;
  /** Names the comment, the annotation and the artifact. */
  key: string;
  /** The folder of results, and the names of the files in it. */
  folder: UserPath;
  files: string[];
  comment: CommentMode;
  /** Whether standard output holds JSON, and so must hold nothing else. */
  json: boolean;
}

export interface StepResults {
  /** What was left out, and why that is no failure. */
  notes: string[];
  failures: string[];
}

/** A runner: the service that runs this job. */
export interface CiProvider {
  context: CiContext;
  forge: ForgeLink;
  /** Tells this job from the others of its commit, and is the same for the next commit. */
  job: unknown;
  publish(publication: Publication): Promise<StepResults>;
  trendSteps?(report: TrendReport, settings: Pick<Publication, 'key' | 'json'>): Promise<Record<string, Step>>;
  /** The reports that the other jobs of this workflow run or build kept. */
  gather?(): Promise<ReportFile[]>;
  /** In a job that posts for a pull request's job: a provider for the pull request that these runs belong to. */
  relay?(runs: Run[]): Promise<CiProvider | undefined>;
}

/** A step gives a note when it had to be left out. */
export type Step = () => Promise<string | undefined>;

/** Runs every step, so that a refused comment does not cost the artifact. A key completes "Could not …". */
export async function runSteps(steps: Record<string, Step>): Promise<StepResults> {
  const outcome: StepResults = { notes: [], failures: [] };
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

export function keyFor(names: (string | undefined)[], job: unknown): string {
  const readable = names
    .filter(Boolean)
    .join('-')
    .replace(/[^A-Za-z0-9]+/g, '-')
    .slice(0, 60);
  return `pacenote-${readable}-${shortHash([...names, job]).slice(0, 8)}`;
}

/** Names this job's comment, annotation and artifact. It is the same for every push, whatever hardware runs it. */
export function publicationKey({ run }: Report, job: unknown): string {
  return keyFor([run.suite, run.testbed.label, ...(run.shard ? [`${run.shard.index}of${run.shard.total}`] : [])], job);
}

/** The note for a shard, whose verdict is part of the one that `publish` gives. */
export function leftToPublish({ announcement, comment }: Publication): string | undefined {
  if (!announcement.isShard || comment === 'always') return undefined;
  return 'This is one shard. Run "pacenote publish" after all of them, for one verdict and one comment.';
}

export function scrubbed({ notes, failures }: StepResults, secrets: Secrets): StepResults {
  const scrub = (text: string): string => secrets.scrub(text);
  return { notes: notes.map(scrub), failures: failures.map(scrub) };
}

/** Or for its trial in a merge queue. */
export function isForPullRequest(ci: CiContext | undefined): boolean {
  return (ci?.pullRequest ?? ci?.mergeGroup) !== undefined;
}
