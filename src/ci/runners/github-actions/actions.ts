import * as core from '@actions/core';
import type { ReportFile } from '../../../formats/report-file.ts';
import type { Context } from '../../../model/context.ts';
import { InputError } from '../../../model/errors.ts';
import type { Announcement } from '../../announcement.ts';
import { asCheckedOut } from '../../checked-out.ts';
import { commentStep } from '../../forges/comment.ts';
import type { ForgeLink } from '../../forges/forge.ts';
import type { WorkflowRun } from '../../forges/github/relay.ts';
import { githubLink } from '../../forges/links.ts';
import { type CiContext, type CiProvider, type Publication, runSteps, type StepResults } from '../../provider.ts';
import { actionsContext, actionsRepository, isEnterpriseServer, pullRequestRun } from './context.ts';
import { setOutputs, show, writeSummary } from './runner.ts';

/** The job, as its environment and the Action's token describe it. */
interface Job {
  context: Context;
  token: string | undefined;
  forge: ForgeLink;
}

function annotate({ errors, warnings }: Announcement): void {
  show(core.error, errors);
  show(core.warning, warnings);
}

/** `isRelay` is for a job that carries another job's results, which has its annotations and its artifact already. */
function publish(
  { context, forge }: Job,
  facts: CiContext,
  publication: Publication,
  isRelay: boolean,
): Promise<StepResults> {
  const { announcement, key, folder, files, json } = publication;
  return runSteps({
    'set the outputs': async () => void setOutputs(announcement.outputs(folder.path)),
    annotate: async () => void (json || isRelay || annotate(announcement)),
    'write the job summary': () => writeSummary(announcement.markdown),
    'upload the artifact': async () => {
      if (isRelay) return undefined;
      if (isEnterpriseServer(context.env))
        return `There is no artifact, because Enterprise Server lacks that service. The results are in ${folder.name}.`;
      if (!context.env.ACTIONS_RUNTIME_TOKEN || json) {
        return `Only the Action can upload an artifact. To keep the results, give ${folder.name} to actions/upload-artifact.`;
      }
      // The library is large, so it loads only here.
      const { uploadArtifact } = await import('./artifact.ts');
      setOutputs({ artifact: await uploadArtifact(key, folder.path, files) });
    },
    ...commentStep(forge, facts, publication, isRelay),
  });
}

async function gather(context: Context): Promise<ReportFile[]> {
  if (context.env.ACTIONS_RUNTIME_TOKEN && !isEnterpriseServer(context.env))
    return (await import('./artifact.ts')).downloadReports(context.env);
  throw new InputError(
    "Only the Action can download the other jobs' artifacts, and not on Enterprise Server. Download them in an earlier step, and name their folder.",
  );
}

function providerFor(job: Job, facts: CiContext, isRelay: boolean): CiProvider {
  const { context, forge } = job;
  const { GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION, INPUT_MATRIX, RUNNER_OS, RUNNER_ARCH } = context.env;
  return {
    context: facts,
    forge,
    // No variable names a matrix's values, so action.yml passes them as an input.
    job: [
      GITHUB_WORKFLOW,
      GITHUB_JOB,
      GITHUB_ACTION,
      INPUT_MATRIX,
      RUNNER_OS,
      RUNNER_ARCH,
      // The calls of a reusable workflow share their job's name, and do not see their caller's matrix.
      ...['config', 'working-directory', 'only'].map(
        (name) => context.env[`INPUT_${name.toUpperCase()}`]?.trim() ?? '',
      ),
      pullRequestRun(context.env)?.workflow_id,
    ],
    publish: (publication) => publish(job, facts, publication, isRelay),
    trendSteps: async (report, { json }) => (await import('./trend-steps.ts')).trendSteps(report, json),
    gather: () => gather(context),
  };
}

function relayFor(job: Job, origin: WorkflowRun, facts: CiContext): Pick<CiProvider, 'gather' | 'relay'> {
  const { context, token } = job;
  const requireToken = (): string => {
    if (token) return token;
    throw new InputError("Posting for a pull request's job needs GITHUB_TOKEN. Set it, or use the Action.");
  };
  return {
    gather: async () =>
      (await import('../../forges/github/relay.ts')).downloadReportsOf(
        actionsRepository(context),
        requireToken(),
        origin,
      ),
    async relay(runs) {
      const { findPullRequest } = await import('../../forges/github/relay.ts');
      const pullRequest = await findPullRequest(actionsRepository(context), requireToken(), origin, runs);
      return pullRequest && providerFor(job, { ...facts, pullRequest, readOnly: undefined }, true);
    },
  };
}

export async function githubActions(context: Context, token: string | undefined): Promise<CiProvider> {
  const job = { context, token, forge: githubLink(actionsRepository(context), token) };
  const facts = await asCheckedOut(context, actionsContext(context, job.forge, token));
  const origin = pullRequestRun(context.env);
  return { ...providerFor(job, facts, false), ...(origin && relayFor(job, origin, facts)) };
}
