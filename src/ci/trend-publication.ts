import type { Trend } from '../analysis/trend/build-trend.ts';
import { alarmsOf, bySeverity, type TrendReport } from '../model/trend.ts';
import { oneLine } from '../report/plain-text.ts';
import { renderTrendMarkdown } from '../report/trend/markdown.ts';
import { changeSentence, commitText, paceText } from '../report/trend/wording.ts';
import { agent, githubRepository } from './buildkite.ts';
import { actionsRepository } from './github/context.ts';
import { MOST_ANNOTATIONS } from './github/limits.ts';
import { type CiProvider, keyFor, type Outcome, runSteps, type Step } from './provider.ts';

/** Under the 1 MiB that both services allow. */
const MOST_BYTES = 1_000_000;
const STYLES = { regressed: 'error', unchanged: 'success', new: 'info' };

export interface TrendPublication {
  suite?: string;
  testbed?: string;
  issues?: boolean;
  json?: boolean;
  token?: string;
}

function onGitHub(report: TrendReport, { json }: TrendPublication): Record<string, Step> {
  const alarms = alarmsOf(report).sort(bySeverity);
  return {
    'set the outputs and annotate': async () => {
      const core = await import('@actions/core');
      if (process.env.GITHUB_OUTPUT) {
        core.setOutput('verdict', report.verdict);
        core.setOutput('regressions', alarms.length);
      }
      for (const alarm of json ? [] : alarms.slice(0, MOST_ANNOTATIONS)) {
        const place = alarm.kind === 'drift' ? paceText(alarm) : `at ${commitText(alarm.commit)}`;
        core.error(oneLine(`${changeSentence(alarm)}, ${place}`), { title: oneLine(`${alarm.benchmark} regressed`) });
      }
    },
    'write the job summary': async () => {
      const { summary } = await import('@actions/core');
      if (process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(renderTrendMarkdown(report, MOST_BYTES), true).write();
    },
  };
}

function onBuildkite(report: TrendReport, key: string): Record<string, Step> {
  const args = ['annotate', '--style', STYLES[report.verdict], '--context', key];
  return { 'annotate the build': () => agent(args, { input: renderTrendMarkdown(report, MOST_BYTES) }) };
}

export function publishTrend(trend: Trend, { context, job }: CiProvider, options: TrendPublication): Promise<Outcome> {
  const { suite, testbed, issues, token } = options;
  const isActions = process.env.GITHUB_ACTIONS === 'true';
  return runSteps({
    ...(isActions
      ? onGitHub(trend.report, options)
      : onBuildkite(trend.report, keyFor(['trend', suite, testbed], job))),
    'keep the issues': async () => {
      if (!issues) return undefined;
      if (context.pullRequest) return 'The job of a pull request leaves the issues alone.';
      if (!token) throw new Error('GITHUB_TOKEN is not set. Set it to a token with "issues: write".');
      const repository = isActions ? actionsRepository() : githubRepository();
      if (!repository)
        throw new Error('the repository is not on github.com. For Enterprise Server, set GITHUB_API_URL.');
      const { keepIssues } = await import('./github/issues.ts');
      return keepIssues(trend, repository, token, context.url);
    },
  });
}
