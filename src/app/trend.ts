import { detectCi } from '../ci/detect.ts';
import { scrubbed } from '../ci/provider.ts';
import { EXIT, InputError } from '../model/errors.ts';
import type { TrendReport } from '../model/trend.ts';
import { History } from './steps/history-access.ts';
import { readTrend, type TrendSettings } from './steps/read-trend.ts';
import { type AppContext, type Outcome, secretsIn } from './use-case.ts';

export interface TrendOptions extends TrendSettings {
  issues?: boolean;
  /** By default, the variable PACENOTE_WEBHOOK. There is no flag, as a command line is no place for a secret. */
  webhook?: string;
  failOn?: 'regression' | 'never';
}

export async function findTrend(options: TrendOptions, context: AppContext): Promise<Outcome<TrendReport>> {
  const { suite, testbed, branch, issues, failOn } = options;
  const webhook = (options.webhook ?? context.env.PACENOTE_WEBHOOK)?.trim();
  if (webhook) (await import('../system/http/webhook.ts')).requireWebhook(webhook);
  const ci = await detectCi(context, context.token);
  if (issues && !ci) {
    throw new InputError('--issues needs a CI job, which names the repository. Leave it out here.');
  }
  const history = await History.open(context, options, ci, 'read');
  const trend = await history.use((database) => readTrend(context, database, options, ci?.context));
  const { report } = trend;
  report.notes.unshift(
    ...secretsIn(context)
      .scrubNotes(history.notes)
      .map((note) => note.toJSON()),
  );
  const exitCode = report.verdict === 'regressed' && failOn !== 'never' ? EXIT.regression : EXIT.passed;
  if (!ci && !webhook) return { result: report, exitCode };
  return {
    result: report,
    exitCode,
    async publish({ json }) {
      const { publishTrend } = await import('../ci/trend-publication.ts');
      const { postRegressions } = await import('./steps/post-regressions.ts');
      const parts = [
        ...(ci ? [await publishTrend(trend, ci, { suite, testbed, issues, json })] : []),
        ...(webhook ? [await postRegressions(context, trend, history, { webhook, branch }, ci?.context)] : []),
      ];
      const results = {
        notes: parts.flatMap(({ notes }) => notes),
        failures: parts.flatMap(({ failures }) => failures),
      };
      return scrubbed(results, secretsIn(context));
    },
  };
}
