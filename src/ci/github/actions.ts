import { resolve } from 'node:path';
import * as core from '@actions/core';
import { brokenLimits, type Report, withVerdict } from '../../model/report.ts';
import { RESULT_FILES } from '../../model/result-files.ts';
import { renderMarkdown } from '../../report/markdown.ts';
import { inert, oneLine } from '../../report/plain-text.ts';
import { comparisonSentence, failures, limitText, limitValueText } from '../../report/wording.ts';
import {
  type CiContext,
  type CiProvider,
  type Outcome,
  type Publication,
  publicationKey,
  runSteps,
} from '../provider.ts';
import { actionsContext, actionsRepository } from './context.ts';

/** GitHub silently drops a step's summary above 1 MiB. */
const MOST_SUMMARY_BYTES = 1_000_000;
/** GitHub shows this many annotations of a level for each step. */
const MOST_ANNOTATIONS = 10;

function annotate(report: Report): void {
  const alarms = [
    ...failures(report).map(({ name, error }) => ({ title: `${name} failed`, message: error ?? '' })),
    ...withVerdict(report, 'regressed').map((comparison) => ({
      title: `${comparison.benchmark} regressed`,
      message: `${comparison.benchmark}: ${comparisonSentence(comparison)}`,
    })),
    ...brokenLimits(report).map((limit) => ({
      title: `${limit.benchmark} broke a limit`,
      message: `${limit.benchmark}: expected ${limitText(limit)}, found ${limitValueText(limit)}`,
    })),
  ];
  const shown = alarms.slice(0, alarms.length > MOST_ANNOTATIONS ? MOST_ANNOTATIONS - 1 : undefined);
  for (const { title, message } of shown) core.error(inert(message), { title: oneLine(title) });
  if (shown.length < alarms.length) core.error(`${alarms.length - shown.length} more are in the job summary.`);
}

function setOutputs(outputs: Record<string, string | number>): void {
  if (!process.env.GITHUB_OUTPUT) return;
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

function publish(
  context: CiContext,
  token: string | undefined,
  { report, folder, files, comment, json }: Publication,
): Promise<Outcome> {
  const key = publicationKey(report, [process.env.GITHUB_WORKFLOW, process.env.GITHUB_JOB]);
  return runSteps({
    'set the outputs': async () =>
      void setOutputs({
        verdict: report.verdict,
        regressions: withVerdict(report, 'regressed').length,
        'broken-limits': brokenLimits(report).length,
        results: resolve(folder),
        'run-json': resolve(folder, RESULT_FILES.run),
        'report-json': resolve(folder, RESULT_FILES.report),
        'report-md': resolve(folder, RESULT_FILES.markdown),
      }),
    annotate: async () => void (json || annotate(report)),
    'write the job summary': async () => {
      if (process.env.GITHUB_STEP_SUMMARY)
        await core.summary.addRaw(renderMarkdown(report, MOST_SUMMARY_BYTES), true).write();
    },
    'upload the artifact': async () => {
      if (!process.env.ACTIONS_RUNTIME_TOKEN || json) {
        return `Only the Action can upload an artifact. To keep the results, give ${folder} to actions/upload-artifact.`;
      }
      // The library is large, so it loads only here.
      const { uploadArtifact } = await import('./artifact.ts');
      setOutputs({ artifact: await uploadArtifact(key, folder, files) });
    },
    'comment on the pull request': async () => {
      if (!context.pullRequest || comment === 'never') return undefined;
      if (!token) return 'There is no comment on the pull request, because GITHUB_TOKEN is not set.';
      const { keepComment } = await import('./comment.ts');
      return keepComment(
        { repository: actionsRepository(), pullRequest: context.pullRequest.number, key },
        token,
        report,
        comment,
      );
    },
  });
}

export function githubActions(token: string | undefined): CiProvider {
  const context = actionsContext();
  return { context, publish: (publication) => publish(context, token, publication) };
}
