import * as core from '@actions/core';
import type { ReportFile } from '../../../formats/report-file.ts';
import type { Context } from '../../../model/context.ts';
import { InputError } from '../../../model/errors.ts';
import type { Announcement } from '../../announcement.ts';
import { asCheckedOut } from '../../checked-out.ts';
import type { WorkflowRun } from '../../forges/github/relay.ts';
import {
  type CiContext,
  type CiProvider,
  leftToPublish,
  type Publication,
  runSteps,
  type StepResults,
} from '../../provider.ts';
import { actionsContext, actionsRepository, isEnterpriseServer, pullRequestRun } from './context.ts';
import { setOutputs, show, writeSummary } from './runner.ts';

/** The job, as its environment and the Action's token describe it. */
interface Job {
  context: Context;
  token: string | undefined;
}

function annotate({ errors, warnings }: Announcement): void {
  show(core.error, errors);
  show(core.warning, warnings);
}

/** `isRelay` is for a job that carries another job's results, which has its annotations and its artifact already. */
function publish(
  { context, token }: Job,
  facts: CiContext,
  publication: Publication,
  isRelay: boolean,
): Promise<StepResults> {
  const { announcement, key, folder, files, comment, json } = publication;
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
    'comment on the pull request': async () => {
      const { pullRequest, readOnly } = facts;
      if (!pullRequest || comment === 'never') return undefined;
      if (!token) return 'There is no comment on the pull request, because GITHUB_TOKEN is not set.';
      const { keepComment } = await import('../../forges/github/comment.ts');
      const target = {
        repository: actionsRepository(context),
        pullRequest: pullRequest.number,
        key,
        readOnly,
        isRequired: isRelay,
      };
      return leftToPublish(publication) ?? keepComment(target, token, announcement, comment);
    },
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
  const { context, token } = job;
  const { GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION, INPUT_MATRIX, RUNNER_OS, RUNNER_ARCH } = context.env;
  return {
    context: facts,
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
    githubRepository: () => actionsRepository(context),
    readLabels: async (number) =>
      token
        ? (await import('../../forges/github/labels.ts')).listLabels(actionsRepository(context), token, number)
        : undefined,
    async readAcceptance(number, label) {
      if (!token) return undefined;
      const { readAcceptanceHistory } = await import('../../forges/github/acceptance-history.ts');
      return readAcceptanceHistory(actionsRepository(context), token, number, label);
    },
    async recordLedger(pullRequest, key, ledger) {
      const { recordLedger } = await import('../../forges/github/comment.ts');
      return recordLedger({ repository: actionsRepository(context), pullRequest, key }, token ?? '', ledger);
    },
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
  const job = { context, token };
  const facts = await asCheckedOut(context, actionsContext(context, token));
  const origin = pullRequestRun(context.env);
  return { ...providerFor(job, facts, false), ...(origin && relayFor(job, origin, facts)) };
}
