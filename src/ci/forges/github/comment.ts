import type { Octokit } from '@octokit/rest';
import { messageOf } from '../../../model/errors.ts';
import type { CommentMode } from '../../../model/report.ts';
import type { Announcement } from '../../announcement.ts';
import { type Ledger, ledgerIn, ledgerLine } from '../../ledger.ts';
import { createClient, isForbidden, type Repository, retryingServerFaults, statusOf } from './client.ts';
import { appIdentity, identityOf, WORKFLOW_ACCOUNT } from './identity.ts';
import { MOST_COMMENT_BYTES } from './limits.ts';

type Content = Pick<Announcement, 'markdown' | 'ledger'>;

export interface CommentTarget {
  repository: Repository;
  pullRequest: number;
  key: string;
  /** Why the token is expected to be refused, after "because". */
  readOnly?: string;
  /** The job exists to comment, so a read-only token is a failure. */
  isRequired?: boolean;
}

/** The comments that start with `marker`, and that the token's own account wrote. */
export async function ownComments(
  client: Octokit,
  issue: { owner: string; repo: string; issue_number: number },
  marker: string,
): Promise<{ id: number; body?: string }[]> {
  let identity = await identityOf(client);
  const comments = await client.paginate(client.issues.listComments, { ...issue, per_page: 100 });
  const marked = comments.filter((comment) => comment.body?.startsWith(marker));
  const isInDoubt = marked.some(({ user }) => user?.login.endsWith('[bot]') && user.login !== WORKFLOW_ACCOUNT);
  if (identity === WORKFLOW_ACCOUNT && isInDoubt) identity = await appIdentity(client);
  return marked.filter(({ user }) => user?.login === identity);
}

/** A run that happens to show no regression does not read the label, so it leaves the record as it is. */
function bodyOf({ markdown, ledger: own }: Content, earlier: string | undefined): string {
  const ledger = own ?? ledgerIn(earlier);
  const line = ledger ? ledgerLine(ledger) : '';
  return markdown(MOST_COMMENT_BYTES - line.length) + line;
}

async function upsert(
  client: Octokit,
  target: CommentTarget,
  announcement: Content,
  mayCreate: boolean,
): Promise<void> {
  const { owner, repo } = target.repository;
  const issue = { owner, repo, issue_number: target.pullRequest };
  const marker = `<!-- ${target.key} -->`;
  await retryingServerFaults(target.repository, async () => {
    const [ours] = await ownComments(client, issue, marker);
    const body = `${marker}\n${bodyOf(announcement, ours?.body)}`;
    if (ours && ours.body !== body) await client.issues.updateComment({ owner, repo, comment_id: ours.id, body });
    if (ours || !mayCreate) return;
    await client.issues.createComment({ ...issue, body, request: { retries: 0 } });
  });
}

/** The report takes the place of its text a moment later. */
export function recordLedger(target: CommentTarget, token: string, ledger: Ledger): Promise<boolean> {
  const content = { markdown: () => 'The label accepts the regressions of this commit.', ledger };
  return upsert(createClient(target.repository, token), target, content, true).then(
    () => true,
    () => false,
  );
}

/** Keeps one comment. An existing one is always brought up to date, so that a fixed alarm does not linger. */
export async function keepComment(
  target: CommentTarget,
  token: string,
  announcement: Announcement,
  mode: CommentMode,
): Promise<string | undefined> {
  try {
    await upsert(
      createClient(target.repository, token),
      target,
      announcement,
      announcement.isNews || mode === 'always',
    );
  } catch (error) {
    if (!isForbidden(error) && ![401, 404].includes(statusOf(error) ?? 0)) throw error;
    if (target.readOnly && statusOf(error) !== 401)
      return `There is no comment on the pull request, because ${target.readOnly}. A "workflow_run" workflow can post it.`;
    if (isForbidden(error) && !target.isRequired)
      return 'There is no comment on the pull request, because the token is read-only. Give it "pull-requests: write".';
    throw new Error(`${messageOf(error)}. Give the token "pull-requests: write", or set "comment: never".`);
  }
}
