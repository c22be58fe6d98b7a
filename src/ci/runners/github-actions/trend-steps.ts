import * as core from '@actions/core';
import { bySeverity, type TrendChange, type TrendReport } from '../../../model/trend.ts';
import { oneLine } from '../../../report/plain-text.ts';
import { renderTrendMarkdown } from '../../../report/trend/markdown.ts';
import { changeSentence, commitText, paceText, trendOutlook } from '../../../report/trend/wording.ts';
import type { Annotation } from '../../annotation.ts';
import type { Step } from '../../provider.ts';
import { setOutputs, show, writeSummary } from './runner.ts';

function annotationsOf(changes: TrendChange[], finding: string): Annotation[] {
  return changes.toSorted(bySeverity).map((change) => {
    const place = change.kind === 'drift' ? paceText(change) : `at ${commitText(change.commit)}`;
    return { title: `${change.benchmark} ${finding}`, message: oneLine(`${changeSentence(change)}, ${place}`) };
  });
}

export function trendSteps(report: TrendReport, json: boolean): Record<string, Step> {
  const { alarms, jumps } = trendOutlook(report);
  return {
    'set the outputs': async () => void setOutputs({ verdict: report.verdict, regressions: alarms.length }),
    async annotate() {
      if (json) return;
      show(core.error, annotationsOf(alarms, 'regressed'));
      show(core.warning, annotationsOf(jumps, 'may have regressed'));
    },
    'write the job summary': () => writeSummary((mostBytes) => renderTrendMarkdown(report, mostBytes)),
  };
}
