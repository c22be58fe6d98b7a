import { type CiContext, isForPullRequest, runSteps, type StepResults } from '../../ci/provider.ts';
import { postedMarks, receiptFor } from '../../history/receipts.ts';
import type { Context } from '../../model/context.ts';
import { counted } from '../../model/format.ts';
import { renderSlackText } from '../../report/trend/slack.ts';
import { postToWebhook } from '../../system/http/webhook.ts';
import type { Trend } from '../../trend/build-trend.ts';
import { planIssues } from '../../trend/issue-plan.ts';
import type { History } from './history-access.ts';

/** Posts the regressions that the history has no receipt for. A receipt follows its post, so a failure loses no message. */
export async function postRegressions(
  context: Context,
  trend: Trend,
  history: History,
  { webhook, branch }: { webhook: string; branch?: string },
  ci: CiContext | undefined,
): Promise<StepResults> {
  const reason = isForPullRequest(ci)
    ? 'this job is for a pull request'
    : await history.whyReadOnly([{ commit: null, branch: branch ?? null }]);
  if (reason) return { notes: [`Nothing was posted to the webhook, because ${reason}.`], failures: [] };
  let sent: string[] = [];
  return runSteps({
    'post to the webhook': async () => {
      const { untracked } = planIssues(trend, [{ isOpen: false, marks: await history.use(postedMarks) }]);
      if (untracked.length === 0) return undefined;
      const groups = untracked.map(({ changes }) => changes);
      await postToWebhook(webhook, renderSlackText(groups, ci?.url), context);
      sent = untracked.flatMap(({ marks }) => marks);
      return `Posted ${counted(sent.length, 'new regression')} to the webhook.`;
    },
    'record the post, so the next job will repeat it': async () => {
      if (sent.length > 0) await history.keep(receiptFor(sent));
      return undefined;
    },
  });
}
