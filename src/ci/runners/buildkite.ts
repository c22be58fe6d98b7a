import { copyFileSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { MOST_REPORT_BYTES, type ReportFile } from '../../formats/report-file.ts';
import type { Context } from '../../model/context.ts';
import { messageOf } from '../../model/errors.ts';
import { RESULT_FILES } from '../../model/result-files.ts';
import type { Environment } from '../../model/variables.ts';
import { runProgram } from '../../system/process/program.ts';
import { withScratchFolder } from '../../system/scratch-folder.ts';
import { readTextFile } from '../../system/text-file.ts';
import { TONES, type Tone } from '../announcement.ts';
import { asCheckedOut } from '../checked-out.ts';
import { commentStep } from '../forges/comment.ts';
import type { ForgeLink } from '../forges/forge.ts';
import { hostingOf, linkTo, webAddress } from '../forges/links.ts';
import {
  type CiContext,
  type CiProvider,
  leftToPublish,
  type Publication,
  queuedPullRequest,
  queueOfBranch,
  runSteps,
  type StepResults,
} from '../provider.ts';
import { stepSettings } from './buildkite-matrix.ts';

const MOST_ANNOTATION_BYTES = 1_000_000;
const AGENT_TIMEOUT_MS = 600_000;
/** Jobs upload the same paths, which would overwrite each other in a download. So each also puts its report here. */
const GATHERED_FOLDER = 'pacenote-reports';

async function agent(context: Context, args: string[], input = ''): Promise<undefined> {
  const result = await runProgram('buildkite-agent', args, context, { input, timeout: AGENT_TIMEOUT_MS });
  if (result.code === 'ENOENT') {
    throw new Error(
      'buildkite-agent is not on PATH. In a container, mount it, as the docker plugin does with "mount-buildkite-agent: true".',
    );
  }
  if (result.failed) throw new Error(`${result.shortMessage}\n${result.stderr}`.trim());
}

function readContext(env: Environment): CiContext {
  const {
    BUILDKITE_COMMIT,
    BUILDKITE_BRANCH,
    BUILDKITE_PULL_REQUEST,
    BUILDKITE_PULL_REQUEST_BASE_BRANCH = '',
    BUILDKITE_PULL_REQUEST_LABELS,
    BUILDKITE_MERGE_QUEUE_BASE_BRANCH: baseBranch = '',
    BUILDKITE_MERGE_QUEUE_BASE_COMMIT: baseCommit,
    BUILDKITE_SOURCE = 'webhook',
  } = env;
  const number = Number(BUILDKITE_PULL_REQUEST);
  const mergeGroup = baseCommit
    ? { baseBranch, baseCommit, pullRequest: queuedPullRequest(BUILDKITE_BRANCH) }
    : queueOfBranch(BUILDKITE_BRANCH);
  return {
    commit: BUILDKITE_COMMIT === 'HEAD' ? undefined : BUILDKITE_COMMIT,
    branch: BUILDKITE_BRANCH,
    pullRequest: number > 0 ? { number, baseBranch: BUILDKITE_PULL_REQUEST_BASE_BRANCH } : undefined,
    mergeGroup,
    labels: BUILDKITE_PULL_REQUEST_LABELS?.split(','),
    isPush: BUILDKITE_SOURCE === 'webhook' && !(number > 0) && !mergeGroup,
    isScheduled: BUILDKITE_SOURCE === 'schedule',
    repository: webAddress(hostingOf(env.BUILDKITE_REPO)),
    url: env.BUILDKITE_BUILD_URL,
  };
}

function annotate(context: Context, style: Tone, key: string, markdown: string): Promise<undefined> {
  return agent(context, ['annotate', '--style', style, '--context', key], markdown);
}

async function upload(
  context: Context,
  { announcement, key, folder: { path }, files }: Publication,
): Promise<undefined> {
  // The argument is a list of globs, so an unusual character in the folder's name becomes a wildcard.
  const prefix = basename(path).replace(/[;*?[\]{}\\]|^-/g, '*');
  await agent({ ...context, cwd: dirname(path) }, [
    'artifact',
    'upload',
    files.map((file) => `${prefix}/${file}`).join(';'),
  ]);
  const { runToGather } = announcement;
  if (runToGather === undefined || !files.includes(RESULT_FILES.report)) return;
  await withScratchFolder(context.env, (cwd) => {
    const copy = `${GATHERED_FOLDER}/${key}-${runToGather.slice(0, 8)}.json`;
    mkdirSync(join(cwd, GATHERED_FOLDER));
    copyFileSync(join(path, RESULT_FILES.report), join(cwd, copy));
    return agent({ ...context, cwd }, ['artifact', 'upload', copy]);
  });
}

function gather(context: Context): Promise<ReportFile[]> {
  return withScratchFolder(context.env, async (cwd) => {
    await agent({ ...context, cwd }, ['artifact', 'download', `${GATHERED_FOLDER}/*`, '.']).catch((error) => {
      if (!/no artifacts found/i.test(messageOf(error))) throw error;
    });
    const folder = join(cwd, GATHERED_FOLDER);
    return (existsSync(folder) ? readdirSync(folder) : []).map((name) => ({
      source: `the artifact ${GATHERED_FOLDER}/${name}`,
      text: readTextFile(join(folder, name), MOST_REPORT_BYTES),
    }));
  });
}

function publish(context: Context, facts: CiContext, forge: ForgeLink, publication: Publication): Promise<StepResults> {
  const { announcement, key } = publication;
  const shardNote = leftToPublish(publication);
  return runSteps({
    'upload the artifacts': () => upload(context, publication),
    'annotate the build': async () =>
      shardNote ?? annotate(context, announcement.tone, key, announcement.markdown(MOST_ANNOTATION_BYTES)),
    ...(shardNote ? {} : commentStep(forge, facts, publication)),
  });
}

export async function buildkite(context: Context, token: string | undefined): Promise<CiProvider> {
  const { env } = context;
  const facts = await asCheckedOut(context, readContext(env));
  const forge = linkTo(context, hostingOf(env.BUILDKITE_REPO), token);
  const {
    BUILDKITE_PIPELINE_SLUG,
    BUILDKITE_STEP_KEY,
    BUILDKITE_LABEL,
    BUILDKITE_COMMAND,
    BUILDKITE_PLUGIN_CONFIGURATION,
  } = env;
  return {
    context: facts,
    forge,
    // The jobs of a matrix share a step, and differ wherever its values are filled in.
    job: [
      BUILDKITE_PIPELINE_SLUG,
      BUILDKITE_STEP_KEY,
      BUILDKITE_LABEL,
      BUILDKITE_COMMAND,
      BUILDKITE_PLUGIN_CONFIGURATION,
      ...(await stepSettings(context)),
    ],
    publish: (publication) => publish(context, facts, forge, publication),
    async trendSteps(report, { key }) {
      const { renderTrendMarkdown } = await import('../../report/trend/markdown.ts');
      const { trendOutlook } = await import('../../report/trend/wording.ts');
      const isInDoubt = !['regressed', 'clear', 'new'].includes(trendOutlook(report).state);
      const tone = isInDoubt ? 'warning' : (TONES[report.verdict] ?? 'info');
      return {
        'annotate the build': () => annotate(context, tone, key, renderTrendMarkdown(report, MOST_ANNOTATION_BYTES)),
      };
    },
    gather: () => gather(context),
  };
}
