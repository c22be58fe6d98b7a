import { basename, dirname, resolve } from 'node:path';
import { execa } from 'execa';
import type { Verdict } from '../model/report.ts';
import { renderMarkdown } from '../report/markdown.ts';
import type { Repository } from './github/client.ts';
import {
  type CiContext,
  type CiProvider,
  type Outcome,
  type Publication,
  publicationKey,
  runSteps,
} from './provider.ts';

const MOST_ANNOTATION_BYTES = 1_000_000;
const AGENT_TIMEOUT_MS = 600_000;
const STYLES: Partial<Record<Verdict, string>> = {
  failed: 'error',
  regressed: 'error',
  improved: 'success',
  unchanged: 'success',
};

async function agent(args: string[], options: { input?: string; cwd?: string }): Promise<undefined> {
  const result = await execa('buildkite-agent', args, {
    input: '',
    ...options,
    reject: false,
    timeout: AGENT_TIMEOUT_MS,
  });
  if (result.code === 'ENOENT') {
    throw new Error(
      'buildkite-agent is not on PATH. In a container, mount it, as the docker plugin does with "mount-buildkite-agent: true".',
    );
  }
  if (result.failed) throw new Error(`${result.shortMessage}\n${result.stderr}`.trim());
}

/** Reads both `git@host:owner/name.git` and `https://host/owner/name`, leaving out any credentials. */
function parseRemote(): { host: string; owner: string; repo: string } | undefined {
  const pattern = /^(?:\w+:\/\/)?(?:[^/]*@)?([\w.-]+)(?::\d+)?[:/]([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/;
  const [, host, owner, repo] = pattern.exec(process.env.BUILDKITE_REPO ?? '') ?? [];
  return host && owner && repo ? { host, owner, repo } : undefined;
}

/** The token goes to github.com, or to the API that the user names. Never to a host that we only guess to be GitHub. */
function githubRepository(): Repository | undefined {
  const remote = parseRemote();
  const apiUrl = process.env.GITHUB_API_URL ?? (remote?.host === 'github.com' ? 'https://api.github.com' : undefined);
  return remote && apiUrl ? { apiUrl, owner: remote.owner, repo: remote.repo } : undefined;
}

function readContext(): CiContext {
  const {
    BUILDKITE_COMMIT,
    BUILDKITE_BRANCH,
    BUILDKITE_PULL_REQUEST,
    BUILDKITE_PULL_REQUEST_BASE_BRANCH = '',
  } = process.env;
  const number = Number(BUILDKITE_PULL_REQUEST);
  const remote = parseRemote();
  return {
    commit: BUILDKITE_COMMIT === 'HEAD' ? undefined : BUILDKITE_COMMIT,
    branch: BUILDKITE_BRANCH,
    pullRequest: number > 0 ? { number, baseBranch: BUILDKITE_PULL_REQUEST_BASE_BRANCH } : undefined,
    repository: remote && `https://${remote.host}/${remote.owner}/${remote.repo}`,
    url: process.env.BUILDKITE_BUILD_URL,
  };
}

function publish(
  context: CiContext,
  token: string | undefined,
  { report, folder, files, comment }: Publication,
): Promise<Outcome> {
  const { BUILDKITE_PIPELINE_SLUG, BUILDKITE_STEP_KEY, BUILDKITE_LABEL } = process.env;
  const key = publicationKey(report, [BUILDKITE_PIPELINE_SLUG, BUILDKITE_STEP_KEY || BUILDKITE_LABEL]);
  return runSteps({
    'upload the artifacts': () => {
      const path = resolve(folder);
      // The argument is a list of globs, so an unusual character in the folder's name becomes a wildcard.
      const prefix = basename(path).replace(/[;*?[\]{}\\]|^-/g, '*');
      return agent(['artifact', 'upload', files.map((file) => `${prefix}/${file}`).join(';')], { cwd: dirname(path) });
    },
    'annotate the build': () =>
      agent(['annotate', '--style', STYLES[report.verdict] ?? 'info', '--context', key], {
        input: renderMarkdown(report, MOST_ANNOTATION_BYTES),
      }),
    'comment on the pull request': async () => {
      if (!context.pullRequest || !token || comment === 'never') return undefined;
      const repository = githubRepository();
      if (!repository)
        return 'There is no comment, because the repository is not on github.com. For Enterprise Server, set GITHUB_API_URL.';
      const { keepComment } = await import('./github/comment.ts');
      return keepComment({ repository, pullRequest: context.pullRequest.number, key }, token, report, comment);
    },
  });
}

export function buildkite(token: string | undefined): CiProvider {
  const context = readContext();
  return { context, publish: (publication) => publish(context, token, publication) };
}
