import { setTimeout as sleep } from 'node:timers/promises';
import type { Octokit } from '@octokit/rest';
import { messageOf } from '../../model/errors.ts';
import type { CommentMode, Report } from '../../model/report.ts';
import { renderMarkdown } from '../../report/markdown.ts';
import { createClient, type Repository, statusOf } from './client.ts';

/** GitHub refuses more than 65,536 characters. The marker takes some of the rest. */
const MOST_COMMENT_BYTES = 65_000;
const POST_ATTEMPTS = 3;

export interface CommentTarget {
  repository: Repository;
  pullRequest: number;
  key: string;
}

/** A workflow's token may not ask who it is. It writes as this account. */
async function identityOf(client: Octokit): Promise<string> {
  try {
    return (await client.users.getAuthenticated()).data.login;
  } catch (error) {
    if (statusOf(error) === 403) return 'github-actions[bot]';
    throw error;
  }
}

async function upsert(client: Octokit, target: CommentTarget, markdown: string, mayCreate: boolean): Promise<void> {
  const { owner, repo } = target.repository;
  const issue = { owner, repo, issue_number: target.pullRequest };
  const marker = `<!-- ${target.key} -->`;
  const body = `${marker}\n${markdown}`;
  const identity = await identityOf(client);
  for (let attempt = 1; ; attempt++) {
    const comments = await client.paginate(client.issues.listComments, { ...issue, per_page: 100 });
    const ours = comments.find((comment) => comment.user?.login === identity && comment.body?.startsWith(marker));
    if (ours && ours.body !== body) await client.issues.updateComment({ owner, repo, comment_id: ours.id, body });
    if (ours || !mayCreate) return;
    try {
      // A 5xx may come after the comment was saved, so look for it before posting again.
      await client.issues.createComment({ ...issue, body, request: { retries: 0 } });
      return;
    } catch (error) {
      if (attempt === POST_ATTEMPTS || (statusOf(error) ?? 0) < 500) throw error;
      await sleep(1000 * attempt);
    }
  }
}

/** Keeps one comment. An existing one is always brought up to date, so that a fixed alarm does not linger. */
export async function keepComment(
  target: CommentTarget,
  token: string,
  report: Report,
  mode: CommentMode,
): Promise<undefined> {
  const isNews = ['failed', 'regressed', 'improved'].includes(report.verdict);
  try {
    await upsert(
      createClient(target.repository, token),
      target,
      renderMarkdown(report, MOST_COMMENT_BYTES),
      isNews || mode === 'always',
    );
  } catch (error) {
    if (![401, 403, 404].includes(statusOf(error) ?? 0)) throw error;
    throw new Error(`${messageOf(error)}. Give the token "pull-requests: write", or set "comment: never".`);
  }
}
