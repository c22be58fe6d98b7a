// How long a fresh runner takes to read a long history from the git branch, and to compare a run with it.
import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { randomLcg, randomLogNormal } from 'd3-random';
import { execa } from 'execa';
import { GitBranch } from '../src/history/git-branch.ts';
import { pushRuns } from '../src/history/sync.ts';
import { formatValue } from '../src/model/format.ts';
import { DEFAULT_HISTORY_BRANCH } from '../src/model/history-address.ts';
import { RUN_SCHEMA, type Run, STATISTICS } from '../src/model/run.ts';
import { withScratchFolder } from '../src/system/scratch-folder.ts';

const CLI = join(import.meta.dirname, '../build/dist/cli.js');
const RUNS = 2000;
const SERIES = 500;
const RUNS_IN_A_PUSH = 200;
const TARGET_SECONDS = 10;

const noise = randomLogNormal.source(randomLcg(0.5))(0, 0.03);

/** Every statistic has all its digits, as in a measured run. That is the worst case for compression. */
function runAt(minute: number): Run {
  const benchmarks = Array.from({ length: SERIES }, (_, index) => {
    const summary = { n: 30, ...Object.fromEntries(STATISTICS.map((name) => [name, (index + 1) * 1e-3 * noise()])) };
    const metrics = [{ name: 'latency', unit: 's', better: 'lower' as const, summary }];
    return { name: `benchmark-${index}`, state: 'ok' as const, metrics, notes: [] };
  });
  const startedAt = new Date(Date.UTC(2025, 0, 1, 0, minute)).toISOString();
  const facts = { suite: 'default', commit: null, branch: 'main', testbed: { id: 'bench' }, notes: [] };
  return { schema: RUN_SCHEMA, id: randomUUID(), startedAt, ...facts, benchmarks };
}

await withScratchFolder(async (folder) => {
  const [origin, runner] = [join(folder, 'origin'), join(folder, 'runner')];
  const url = pathToFileURL(origin).href;
  await execa('git', ['init', '--quiet', '--bare', origin]);
  await execa('git', ['config', 'uploadpack.allowFilter', 'true'], { cwd: origin });
  const branch = new GitBranch(`refs/heads/${DEFAULT_HISTORY_BRANCH}`, { url, env: { GIT_CONFIG_COUNT: '0' } });
  for (let start = 0; start < RUNS; start += RUNS_IN_A_PUSH) {
    await pushRuns(
      branch,
      Array.from({ length: RUNS_IN_A_PUSH }, (_, index) => runAt(start + index)),
    );
  }
  // A hosted remote keeps its objects in one pack.
  await execa('git', ['repack', '-adq', '--window=0'], { cwd: origin });
  const kibibytes = /size-pack: (\d+)/.exec((await execa('git', ['count-objects', '-v'], { cwd: origin })).stdout)?.[1];
  console.log(`${RUNS} runs of ${SERIES} series take ${formatValue(Number(kibibytes) * 1024, 'B')} on the branch.`);

  mkdirSync(runner);
  await execa('git', ['init', '--quiet'], { cwd: runner });
  await execa('git', ['remote', 'add', 'origin', url], { cwd: runner });
  writeFileSync(join(runner, 'head.json'), JSON.stringify(runAt(RUNS + 1)));
  async function timeCompare(): Promise<string> {
    const start = performance.now();
    const args = [CLI, 'compare', 'head.json', '--history', 'git', '--json', '--fail-on', 'never'];
    const { stdout } = await execa(process.execPath, args, { cwd: runner });
    const seconds = (performance.now() - start) / 1000;
    return `${seconds.toFixed(1)} s, against ${JSON.parse(stdout).baseline.runs} runs`;
  }
  console.log(`A fresh runner reads them and compares: ${await timeCompare()} (target: under ${TARGET_SECONDS} s)`);
  await pushRuns(branch, [runAt(RUNS)]);
  console.log(`The same runner, one run later: ${await timeCompare()}`);
});
