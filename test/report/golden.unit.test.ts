// After an intended change: npx vitest run test/report/golden.unit.test.ts --update, and read the difference.
import { expect, test } from 'vitest';
import { MOST_COMMENT_BYTES } from '../../src/ci/forges/forge.ts';
import { failedBenchmark } from '../../src/model/run.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { buildReport } from '../../src/verdict/build-report.ts';
import { storedEvidence } from '../../src/verdict/stored.ts';
import { batchingTurnedOn, inventedRun, llmSweep, pairedReport, shop } from '../support/reports.ts';

const added = (estimate, margin) => ({ estimate, low: estimate - margin, high: estimate + margin });

const PROFILE = {
  benchmark: 'search',
  profiler: 'node',
  measure: 'time',
  unit: 's',
  file: 'profile.html',
  per: 'request',
  repeats: 8,
  total: { base: 0.0395, head: 0.0443, change: added(0.0048, 0.0006) },
  slowdown: 0.0049,
  finding: 'functions',
  functions: [
    {
      name: 'rankResults',
      file: 'src/search.ts',
      line: 88,
      touched: true,
      standsOut: true,
      base: 0.0061,
      head: 0.0103,
      change: added(0.0042, 0.0004),
    },
  ],
  notes: [],
};

const CRASH = `The server exited with code 1 after 0.4 s, before /health was ready. Its last lines:
  Error: cannot open products.db
The whole log is in pacenote-results/server.log.`;

const REPORTS = {
  'all-fine': () => pairedReport(shop()),
  'regression-with-cause': () => ({ ...pairedReport(shop(1.12)), profiles: [PROFILE] }),
  '500-benchmarks': () => {
    const benchmarks = Array.from({ length: 500 }, (_, index) => [
      `parse/case-${index}`,
      {
        base: { latency: 1e-5 * (index + 1) },
        factors: { latency: index % 40 === 7 ? 1.1 + index / 1000 : 1 },
        noise: index % 25 === 3 ? 0.05 : 0.005,
      },
    ]);
    return pairedReport(Object.fromEntries(benchmarks));
  },
  'llm-sweep': () => pairedReport(llmSweep()),
  'llm-trade': () => pairedReport(batchingTurnedOn()),
  failure: () => {
    const extra = ['search', 'product', 'checkout'].map((name) => failedBenchmark(name, CRASH));
    return pairedReport({ migrate: { base: { latency: 0.84 } } }, { extra });
  },
  'first-run': () => {
    const run = inventedRun(pairedReport(shop()).run.benchmarks);
    return buildReport(run, storedEvidence(run, { kind: 'history', runs: [], notes: [] }));
  },
};

test.each(Object.keys(REPORTS))('the comment for %s is its golden file', async (name) => {
  await expect(renderMarkdown(REPORTS[name](), MOST_COMMENT_BYTES)).toMatchFileSnapshot(
    `../fixtures/comments/${name}.md`,
  );
});
