// How truly, and how cheaply, Pacenote reads LLM streams. Needs `npm run bundle -- build/dist`.
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { median } from 'simple-statistics';
import type { Report } from '../src/model/report.ts';
import { findMetric } from '../src/model/run.ts';
import type { Truth } from './streams-server.ts';

const CLI = join(import.meta.dirname, '../build/dist/cli.js');
const STREAMS = 256;
const PRINT_CPU = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.cpuUsage())))';

const folder = mkdtempSync(join(tmpdir(), 'pacenote-streams-'));
const server = execa(process.execPath, [...process.execArgv, join(import.meta.dirname, 'streams-server.ts')], {
  reject: false,
  stderr: 'inherit',
});

/** The CPU time is that of the whole process, with its start and its result files. */
async function measure(
  url: string,
  benchmark: object,
): Promise<{ p50: (metric: string) => number; cpuSeconds: number }> {
  writeFileSync(
    join(folder, 'pacenote.yml'),
    JSON.stringify({ server: { url }, warmup: 0, benchmarks: { benchmark } }),
  );
  const { stdout, stderr } = await execa(process.execPath, ['--import', PRINT_CPU, CLI, 'run', '--json'], {
    cwd: folder,
    extendEnv: false,
    env: { PATH: process.env.PATH },
  });
  const [result] = (JSON.parse(stdout) as Report).run.benchmarks;
  const { user, system }: NodeJS.CpuUsage = JSON.parse(stderr.split('\n').at(-1) ?? '');
  return { p50: (metric) => findMetric(result, metric)?.summary.p50 ?? Number.NaN, cpuSeconds: (user + system) / 1e6 };
}

function show(figure: string, target: string, isMet: boolean): void {
  console.log(`${isMet ? 'met   ' : 'MISSED'}  ${figure} (target: ${target})`);
  if (!isMet) process.exitCode = 1;
}

try {
  const url = `http://127.0.0.1:${Number(await once(server.stdout, 'data'))}`;
  const paced = await measure(url, {
    llm: { 'output-tokens': 200, 'extra-body': { firstMs: 200, tokenMs: 20 } },
    concurrency: STREAMS,
    iterations: 4 * STREAMS,
  });
  const truth = (await (await fetch(`${url}/truth`)).json()) as Truth;
  const [ttft, tpot] = [median(truth.ttft), median(truth.tpot)];
  const ms = (seconds: number): string => `${(seconds * 1000).toFixed(3)} ms`;
  const ttftError = paced.p50('ttft') - ttft;
  const tpotError = paced.p50('tpot') / tpot - 1;
  show(
    `${truth.mostStreams} streams at ${(1 / tpot).toFixed(1)} tokens/s`,
    `${STREAMS} at 50`,
    truth.mostStreams === STREAMS && 1 / tpot > 49.5,
  );
  show(
    `ttft p50 ${ms(paced.p50('ttft'))}, truly ${ms(ttft)}: off by ${ms(ttftError)}`,
    '5 ms',
    Math.abs(ttftError) <= 0.005,
  );
  show(
    `tpot p50 ${ms(paced.p50('tpot'))}, truly ${ms(tpot)}: off by ${(tpotError * 100).toFixed(3)}%`,
    '1%',
    Math.abs(tpotError) <= 0.01,
  );

  const unpaced = await measure(url, { llm: { 'output-tokens': 1000 }, concurrency: 16, iterations: 1000 });
  const speed = Math.round(unpaced.p50('events') / unpaced.cpuSeconds);
  show(`unpaced: ${speed.toLocaleString('en-US')} events per CPU-second`, '50,000', speed >= 50_000);
} finally {
  server.kill();
  rmSync(folder, { recursive: true });
}
