// Adds a comment to examples/shop, and compares that with the commit before, beside one busy process.
// Usage: harmless.ts [RUNS]
import { appendFileSync, cpSync, mkdtempSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { execa } from 'execa';
import type { Report } from '../src/model/report.ts';
import { headline } from '../src/report/wording.ts';
import { secondsSince } from '../src/system/clock.ts';
import { SCRATCH, verdictLine } from './instrument/harness.ts';
import { commitAll } from './live/runs.ts';

const MOST_SECONDS = 60;
const runs = Number(process.argv[2] ?? 10);

async function isCleared(): Promise<boolean> {
  const cwd = mkdtempSync(join(SCRATCH, 'shop-'));
  cpSync('examples/shop', cwd, { recursive: true });
  await commitAll(cwd);
  appendFileSync(join(cwd, 'server.js'), '// Only a comment.\n');
  await commitAll(cwd);
  const startedAt = performance.now();
  const args = [resolve('build/dist/cli.js'), 'run', '--against', 'HEAD~1', '--json', '--fail-on', 'never'];
  const report: Report = JSON.parse((await execa(process.execPath, args, { cwd })).stdout);
  const [seconds, pairs] = [secondsSince(startedAt), report.comparisons.map((each) => each.pairs)];
  console.log(`  ${headline(report)}, in ${Math.round(seconds)} s and ${pairs.join(', ')} pairs`);
  return report.verdict === 'unchanged' && seconds <= MOST_SECONDS;
}

const neighbour = execa(process.execPath, ['--eval', 'for (;;);'], { reject: false });
try {
  let cleared = 0;
  for (let run = 0; run < runs; run++) if (await isCleared()) cleared++;
  verdictLine(`Unchanged within a minute: ${cleared} of ${runs}`, '9 of 10', cleared >= 0.9 * runs);
} finally {
  neighbour.kill();
}
