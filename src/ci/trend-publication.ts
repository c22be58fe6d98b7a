import type { Trend } from '../trend/build-trend.ts';
import { keepIssues } from './forges/issues.ts';
import { type CiProvider, keyFor, runSteps, type StepResults } from './provider.ts';

export interface TrendPublication {
  suite?: string;
  testbed?: string;
  issues?: boolean;
  json?: boolean;
}

export async function publishTrend(trend: Trend, ci: CiProvider, options: TrendPublication): Promise<StepResults> {
  const { suite, testbed, issues, json = false } = options;
  const { context, job } = ci;
  return runSteps({
    ...(await ci.trendSteps?.(trend.report, { key: keyFor(['trend', suite, testbed], job), json })),
    'keep the issues': async () => {
      if (!issues) return undefined;
      if (context.pullRequest) return 'The job of a pull request leaves the issues alone.';
      const forge = await ci.forge.open();
      if (!forge) throw new Error(ci.forge.lack);
      return keepIssues(trend, forge, context.url);
    },
  });
}
