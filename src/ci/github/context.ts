import { existsSync, readFileSync } from 'node:fs';
import type { CiContext } from '../provider.ts';
import type { Repository } from './client.ts';

interface EventPayload {
  pull_request?: { number: number; base: { ref: string; sha: string }; head: { ref: string; sha: string } };
}

function readEvent(): EventPayload {
  const path = process.env.GITHUB_EVENT_PATH;
  return path && existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

export function actionsRepository(): Repository {
  const [owner = '', repo = ''] = (process.env.GITHUB_REPOSITORY ?? '').split('/');
  return { apiUrl: process.env.GITHUB_API_URL ?? 'https://api.github.com', owner, repo };
}

export function actionsContext(): CiContext {
  const {
    GITHUB_SHA,
    GITHUB_REF,
    GITHUB_SERVER_URL = 'https://github.com',
    GITHUB_REPOSITORY,
    GITHUB_RUN_ID,
  } = process.env;
  const { pull_request: pull } = readEvent();
  const repository = GITHUB_REPOSITORY && `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`;
  return {
    commit: GITHUB_SHA,
    branch: pull?.head.ref ?? /^refs\/heads\/(.+)/.exec(GITHUB_REF ?? '')?.[1],
    pullRequest: pull && {
      number: pull.number,
      baseBranch: pull.base.ref,
      baseCommit: pull.base.sha,
      mergeCommit: GITHUB_REF?.endsWith('/merge') ? GITHUB_SHA : undefined,
    },
    repository,
    url: repository && GITHUB_RUN_ID && `${repository}/actions/runs/${GITHUB_RUN_ID}`,
  };
}
