// Counts how often a soak finds a leak in a Fastify server, and how often it takes something harmless for one.
// Usage: leaks.ts [--leaking N] [--harmless N] [CASE...]. The counts are of runs for each case.
// What was measured is kept in build/leaks/, and a later call goes on from there. Remove that folder to start anew.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { median } from 'simple-statistics';
import { formatValue } from '../src/model/format.ts';
import { MEMORY_GROWTH } from '../src/model/metrics.ts';
import { namedFunctions } from '../src/model/profile.ts';
import { PROGRAMS, verdictLine } from './instrument/harness.ts';
import { kept } from './kept.ts';
import { CASES, type Case, serverWith } from './leaks/cases.ts';
import { runChange } from './profile/runs.ts';

const MOST_SECONDS = 180;

interface Outcome {
  verdict?: string;
  bytes: number;
  named?: string;
  seconds: number;
  load: number;
}

/** Without `withLatency`, the rounds that only time the server are cut to one. The soak is the same. */
async function measure({ code }: Case, withLatency: boolean): Promise<Outcome> {
  const config = {
    env: { NODE_PATH: join(PROGRAMS, 'backend/node_modules') },
    server: { run: 'node server.js' },
    ...(!withLatency && { rounds: 1, warmup: 10 }),
    benchmarks: { orders: { http: '/orders', gate: { latency: '5%', [MEMORY_GROWTH]: '5%' } } },
  };
  const base = { 'pacenote.yml': JSON.stringify(config), 'server.js': serverWith('') };
  const { report, seconds, load } = await runChange([base, { 'server.js': serverWith(code) }]);
  const row = report.comparisons.find(({ metric }) => metric === MEMORY_GROWTH);
  const retained = report.profiles?.find(({ measure }) => measure === 'retained');
  const named = retained && namedFunctions(retained)[0]?.name;
  return { verdict: row?.verdict, bytes: row?.head ?? Number.NaN, named, seconds, load };
}

function describe(runs: Outcome[]): string {
  const middle = (key: 'bytes' | 'seconds' | 'load'): number => median(runs.map((run) => run[key]));
  return `${formatValue(middle('bytes'), 'B')} a request, ${Math.round(middle('seconds'))} s a run, load average ${middle('load').toFixed(1)}`;
}

const { values, positionals } = parseArgs({
  options: { leaking: { type: 'string', default: '10' }, harmless: { type: 'string', default: '20' } },
  allowPositionals: true,
});
for (const name of positionals.length > 0 ? positionals : Object.keys(CASES)) {
  const each = CASES[name];
  if (!each) throw new Error(`There is no case "${name}". Choose from: ${Object.keys(CASES).join(', ')}.`);
  const { title, leaks = false } = each;
  const runs = await kept(`leaks/${name}`, Number(leaks ? values.leaking : values.harmless), () =>
    measure(each, leaks),
  );
  const count = (holds: (run: Outcome) => boolean): number => runs.filter(holds).length;
  console.log(`${title} (${describe(runs)})`);
  if (leaks) {
    const found = count(({ verdict, seconds }) => verdict === 'regressed' && seconds < MOST_SECONDS);
    verdictLine(
      `Regressed within ${MOST_SECONDS} s in ${found} of ${runs.length}`,
      '9 of 10',
      found >= 0.9 * runs.length,
    );
    console.log(`  Its function was named in ${count(({ named }) => named === 'remember')}`);
  } else {
    const [unchanged, open] = ['unchanged', 'inconclusive'].map((wanted) => count(({ verdict }) => verdict === wanted));
    const text = `Unchanged in ${unchanged} and inconclusive in ${open} of ${runs.length}`;
    verdictLine(text, 'all pass', Number(unchanged) + Number(open) === runs.length);
  }
}
