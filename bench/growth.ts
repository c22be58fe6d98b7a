// How the cost of a whole run grows with the config and its data, and how soon a large one is refused or stopped.
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { median } from 'simple-statistics';
import { EXIT } from '../src/model/errors.ts';
import { formatValue } from '../src/model/format.ts';
import { GROWING, type Input, SMALLEST, TOO_LARGE } from './growth/inputs.ts';
import { CLI, type Cost, costOf, SCRATCH, scratchFile, verdictLine } from './instrument/harness.ts';

const FACTOR = 10;
const TURNS = 3;
const MOST_REFUSAL_RATIO = 3;
const MOST_SECONDS_TO_STOP = 5;
/** When the signal is sent, as shares of a whole run. */
const MOMENTS = [0.2, 0.4, 0.6, 0.8];
const RUN = [CLI, 'run', '--only', 'a', '--fail-on', 'never'];

const server = createServer((_, response) => response.end('{"id":"order-41"}')).listen(0, '127.0.0.1');
await once(server, 'listening');
const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

function write({ benchmarks, data = '' }: Input): void {
  scratchFile('pacenote.yml', `server: { url: "${url}" }\nwarmup: 0\niterations: 2\nbenchmarks:\n${benchmarks}`);
  scratchFile('data', data);
}

function forgetHistory(): void {
  rmSync(join(SCRATCH, 'baselines'), { recursive: true, force: true });
}

async function costOfRun(input: Input, exitCode: number = EXIT.passed): Promise<Omit<Cost, 'stdout'>> {
  write(input);
  const costs: Cost[] = [];
  for (let turn = 0; turn < TURNS; turn++) {
    forgetHistory();
    costs.push(await costOf('sh', '-c', `"$@"; test $? = ${exitCode}`, 'sh', process.execPath, ...RUN));
  }
  return {
    cpuSeconds: median(costs.map(({ cpuSeconds }) => cpuSeconds)),
    peakBytes: median(costs.map(({ peakBytes }) => peakBytes)),
  };
}

/** From SIGTERM to the exit, for the input that was written last. */
async function secondsToStop(afterSeconds: number): Promise<number> {
  forgetHistory();
  const run = execa(process.execPath, RUN, { cwd: SCRATCH, reject: false, forceKillAfterDelay: false });
  await Promise.race([sleep(afterSeconds * 1000), run]);
  const sentAt = performance.now();
  run.kill('SIGTERM');
  await run;
  return (performance.now() - sentAt) / 1000;
}

function ratioLine(what: string, [from, to]: [number, number], unit: string, most: number): void {
  const figure = `${what}: ${(to / from).toFixed(1)}×, from ${formatValue(from, unit)} to ${formatValue(to, unit)}`;
  verdictLine(figure, `at most ${most}×`, to / from <= most);
}

for (const { what, usual, make } of GROWING) {
  console.log(`From ${usual.toLocaleString('en-US')} to ${(FACTOR * usual).toLocaleString('en-US')} ${what}`);
  const [small, large] = [await costOfRun(make(usual)), await costOfRun(make(FACTOR * usual))];
  ratioLine('CPU time', [small.cpuSeconds, large.cpuSeconds], 's', FACTOR);
  ratioLine('Peak memory', [small.peakBytes, large.peakBytes], 'B', FACTOR);
  let longest = 0;
  for (const share of MOMENTS) longest = Math.max(longest, await secondsToStop(share * large.cpuSeconds));
  const figure = `Longest wait after SIGTERM: ${formatValue(longest, 's')}`;
  verdictLine(figure, `at most ${MOST_SECONDS_TO_STOP} s`, longest <= MOST_SECONDS_TO_STOP);
}

console.log('CPU time of a refusal, against a run of two requests');
const smallest = await costOfRun(SMALLEST);
for (const { what, make } of TOO_LARGE) {
  const { cpuSeconds } = await costOfRun(make(), EXIT.usage);
  ratioLine(what, [smallest.cpuSeconds, cpuSeconds], 's', MOST_REFUSAL_RATIO);
}
server.close();
