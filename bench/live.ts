// Runs `pacenote run --against` for real, with default settings, while another process loads the machine.
// Usage: live.ts [command|server]. It takes up to an hour.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { median } from 'simple-statistics';
import { formatSignedPercent } from '../src/model/format.ts';
import { groupBy } from '../src/model/group-by.ts';
import type { Comparison } from '../src/model/report.ts';

/** Busy and idle by turns, for random spells, as a neighbour on a shared runner is. */
const NEIGHBOUR = `for (;;) {
  for (const end = Date.now() + 1000 * Math.random(); Date.now() < end; ) Buffer.alloc(1e6).fill(1);
  await new Promise((wake) => setTimeout(wake, 300 * Math.random()));
}`;

const SUBJECTS: Record<string, (work: number) => Record<string, string>> = {
  command: (work) => ({
    'pacenote.yml': 'benchmarks: {sum: {command: awk -f sum.awk}}',
    'sum.awk': `BEGIN { for (i = 0; i < ${Math.round(600_000 * work)}; i++) total += i }`,
  }),
  server: (work) => ({
    'pacenote.yml': 'server: {run: node server.cjs}\nbenchmarks: {hash: {http: /}}',
    'server.cjs': `require('node:http').createServer((request, response) => {
      response.end(require('node:crypto').pbkdf2Sync('password', 'salt', ${Math.round(5000 * work)}, 32, 'sha256'));
    }).listen(process.env.PORT, '127.0.0.1');`,
  }),
};

const scratch = mkdtempSync(join(tmpdir(), 'pacenote-bench-'));
cpSync('build/dist', join(scratch, 'dist'), { recursive: true });

async function trial(name: string, work: number, runs: number): Promise<Comparison[]> {
  const cwd = mkdtempSync(join(scratch, 'project-'));
  const git = (...args: string[]): Promise<unknown> =>
    execa('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', ...args], { cwd });
  const commit = async (amount: number, message: string): Promise<void> => {
    for (const [file, text] of Object.entries(SUBJECTS[name]?.(amount) ?? {})) writeFileSync(join(cwd, file), text);
    await git('add', '--', ...Object.keys(SUBJECTS[name]?.(amount) ?? {}));
    await git('commit', '--allow-empty', '--message', message);
  };
  await git('init');
  await commit(1, 'Base');
  await git('tag', 'start');
  const comparisons: Comparison[] = [];
  const startedAt = performance.now();
  for (let run = 0; run < runs; run++) {
    // A new commit gives a new order of pairs.
    await commit(work, `Head ${run}`);
    const env = { NODE_PATH: join(process.cwd(), 'node_modules') };
    const { stdout } = await execa(
      process.execPath,
      [join(scratch, 'dist/cli.js'), 'run', '--against', 'start', '--json', '--fail-on', 'never'],
      { cwd, env },
    );
    comparisons.push(...JSON.parse(stdout).comparisons);
  }
  const verdicts = [...groupBy(comparisons, ({ verdict }) => verdict)].map(
    ([verdict, group]) => `${group.length} ${verdict}`,
  );
  const estimate = formatSignedPercent(median(comparisons.map(({ change }) => change?.estimate ?? Number.NaN)));
  const seconds = Math.round((performance.now() - startedAt) / 1000 / runs);
  console.log(`${name}, work ×${work}: ${verdicts.join(', ')}; median estimate ${estimate}; ${seconds} s a run`);
  if (work === 1) for (const alarm of comparisons.filter(({ verdict }) => verdict === 'regressed')) console.log(alarm);
  return comparisons.filter(({ verdict }) => verdict === 'regressed');
}

const neighbour = execa(process.execPath, ['--input-type=module', '--eval', NEIGHBOUR], { reject: false });
try {
  for (const name of process.argv[2] ? [process.argv[2]] : Object.keys(SUBJECTS)) {
    const caught = await trial(name, 1.1, 10);
    const falseAlarms = await trial(name, 1, 30);
    if (caught.length < 9 || falseAlarms.length > 0) process.exitCode = 1;
  }
} finally {
  neighbour.kill();
  rmSync(scratch, { recursive: true });
}
