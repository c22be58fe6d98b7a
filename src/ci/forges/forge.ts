/** GitHub refuses a comment of more than 65,536 characters, and nobody reads a longer one. A marker takes some of the rest. */
export const MOST_COMMENT_BYTES = 65_000;

export interface ForgePullRequest {
  branch: string;
  baseBranch: string;
  baseCommit?: string;
  isOpen: boolean;
}

export interface ForgeComment {
  id: number;
  body: string;
}

export interface ForgeIssue {
  number: number;
  isOpen: boolean;
  body: string;
}

/**
 * The host of a repository's pull requests and issues. A refusal is an error with a `status`. A call that creates
 * something is sent once, since a server's fault may come after it was saved.
 */
export interface Forge {
  signal: AbortSignal;
  /** What a token needs. Each completes "Give the token …". */
  rights: { comments: string; issues: string };

  pullRequest(number: number): Promise<ForgePullRequest>;
  /** Where a commit left a branch. It only saves git a fetch. */
  mergeBase?(branch: string, commit: string): Promise<string>;
  /** As they are now, whereas a job that runs again gets those of its first run. */
  labels(pullRequest: number): Promise<string[]>;
  /** Each time that a label was given. A later one has a larger id. */
  labellings(pullRequest: number): Promise<{ id: number; label: string }[]>;

  /** Those that start with `marker` and that the token's own account wrote, oldest first. */
  ownComments(pullRequest: number, marker: string): Promise<ForgeComment[]>;
  addComment(pullRequest: number, body: string): Promise<unknown>;
  editComment(pullRequest: number, id: number, body: string): Promise<unknown>;
  commentOnCommit?(commit: string, body: string): Promise<unknown>;

  /** Those that the token's own account opened, and those with the label. One may come twice. */
  issues(label: string): Promise<ForgeIssue[]>;
  /** Gives its number. */
  openIssue(title: string, body: string, label: string): Promise<number>;
  editIssue(number: number, body: string): Promise<unknown>;
  closeIssue(number: number, isSolved: boolean): Promise<unknown>;
  commentOnIssue(number: number, body: string): Promise<unknown>;
}

/** A job's way to its forge, whose code loads only when it is needed. */
export interface ForgeLink {
  /** Nothing without a token, or where the host is not known. */
  open(): Promise<Forge | undefined>;
  /** Why it would give nothing, after "because", and the way out. */
  lack: string;
}
