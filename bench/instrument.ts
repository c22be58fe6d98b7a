// How much error and cost Pacenote adds, beside its peers in one run, on loopback. Usage: instrument.ts [SECTION]
import { chmodSync, createReadStream, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { median, quantileSorted } from 'simple-statistics';
import { formatValue } from '../src/model/format.ts';
import { PERCENTILES } from '../src/model/run.ts';
import { CLI, costOf, inTurns, pacenote, SCRATCH, scratchFile, verdictLine, withNginx } from './instrument/harness.ts';
import { CLIENTS, type Client, type ClientResult } from './instrument/http-clients.ts';
import { SCENARIO_CLIENTS, SHOP_LOCATIONS } from './instrument/scenario-clients.ts';

/** Prints each contestant's median, and gives them. */
function medians<Name extends string>(
  title: string,
  values: Record<Name, number[]>,
  unit: string,
): Record<Name, number> {
  const entries = Object.entries<number[]>(values).map(([name, each]) => [name, median(each)] as const);
  console.log(`${title}: ${entries.map(([name, value]) => `${name} ${formatValue(value, unit)}`).join(', ')}`);
  return Object.fromEntries(entries) as Record<Name, number>;
}

function contestants<Name extends string>(
  clients: Record<Name, Client>,
  measure: (client: Client) => Promise<number>,
): Record<Name, () => Promise<number>> {
  return Object.fromEntries(
    Object.entries<Client>(clients).map(([name, client]) => [name, () => measure(client)]),
  ) as Record<Name, () => Promise<number>>;
}

const perCpuSecond = ({ requests, cpuSeconds }: ClientResult): number => requests / cpuSeconds;

function efficiency(): Promise<void> {
  return withNginx(async (url) => {
    const values = await inTurns(
      7,
      contestants(CLIENTS, (client) => client(url, 32, 10).then(perCpuSecond)),
    );
    const { Pacenote, k6, undici } = medians('Requests per client CPU-second, 32 connections', values, '');
    verdictLine(`${(Pacenote / k6).toFixed(2)}× k6`, 'at least 2×', Pacenote >= 2 * k6);
    verdictLine(`${(Pacenote / undici).toFixed(2)}× the bare undici loop`, 'at least 0.8×', Pacenote >= 0.8 * undici);
  });
}

function scenario(): Promise<void> {
  return withNginx(async (url) => {
    const values = await inTurns(
      3,
      contestants(SCENARIO_CLIENTS, (client) => client(url, 32, 10).then(perCpuSecond)),
    );
    const { Pacenote, k6 } = medians('Requests per client CPU-second, three steps, 32 virtual users', values, '');
    verdictLine(`${(Pacenote / k6).toFixed(2)}× k6`, 'at least 2×', Pacenote >= 2 * k6);
  }, SHOP_LOCATIONS);
}

function requestReading(): Promise<void> {
  return withNginx(async (url) => {
    // autocannon keeps whole milliseconds.
    const { autocannon: _, ...clients } = CLIENTS;
    const values = await inTurns(
      9,
      contestants(clients, async (client) => (await client(url, 1, 2)).median),
    );
    const { Pacenote, wrk } = medians('Median reading, one connection', values, 's');
    verdictLine(`${formatValue(Pacenote - wrk, 's')} from wrk`, 'within 50 µs', Math.abs(Pacenote - wrk) <= 50e-6);
  });
}

function metricsPage(): Promise<void> {
  const lines = Array.from(
    { length: 16_000 },
    (_, route) => `http_requests_total{route="/items/${route}",status="200"} 1234567`,
  );
  const page = scratchFile('metrics.txt', `# TYPE http_requests_total counter\n${lines.join('\n')}\n`);
  // nginx's workers may run as another user.
  chmodSync(SCRATCH, 0o755);
  return withNginx(async (url) => {
    const p95With = async (server: object): Promise<number> =>
      (await pacenote({ http: '/hello', rate: '500/s', duration: '5s' }, { url: new URL(url).origin, ...server }))
        .latency.p95 ?? Number.NaN;
    const values = await inTurns(5, { without: () => p95With({}), with: () => p95With({ metrics: '/metrics' }) });
    const found = medians('p95 at 500 requests a second, and a metrics page of 1 MB', values, 's');
    verdictLine(
      `${(found.with / found.without).toFixed(2)}× without it`,
      'at most 1.5×',
      found.with <= 1.5 * found.without,
    );
  }, `location = /metrics { alias ${page}; }`);
}

async function hyperfineMedians(...args: string[]): Promise<number[]> {
  await costOf('hyperfine', '--warmup=5', '--export-json=hyperfine.json', ...args);
  const { results }: { results: { median: number }[] } = JSON.parse(
    readFileSync(join(SCRATCH, 'hyperfine.json'), 'utf8'),
  );
  return results.map((result) => result.median);
}

async function commandReading(): Promise<void> {
  const values = await inTurns(5, {
    Pacenote: async () =>
      (await pacenote({ command: 'sleep 0.01', warmup: 5, iterations: 100 })).latency.p50 ?? Number.NaN,
    hyperfine: async () => (await hyperfineMedians('--runs=100', 'sleep 0.01'))[0] ?? Number.NaN,
  });
  const { Pacenote, hyperfine } = medians('Reading for `sleep 0.01`', values, 's');
  verdictLine(
    `${formatValue(Pacenote - hyperfine, 's')} from hyperfine`,
    'within 0.5 ms',
    Math.abs(Pacenote - hyperfine) <= 0.5e-3,
  );
}

async function startUp(): Promise<void> {
  const [version = 0, bare = 0] = await hyperfineMedians(
    '--shell=none',
    '--runs=50',
    `"${process.execPath}" "${CLI}" --version`,
    `"${process.execPath}" -e 0`,
  );
  console.log(`Start-up: pacenote --version ${formatValue(version, 's')}, node -e 0 ${formatValue(bare, 's')}`);
  verdictLine(`${(version / bare).toFixed(2)}× Node`, 'at most 2.5×', version <= 2.5 * bare);
}

function longRun(): Promise<void> {
  return withNginx(async (url) => {
    const iterations = 10_000_000;
    const { latency, peakBytes } = await pacenote({ http: url, concurrency: 32, warmup: 0, iterations });
    const [csv = '', run = ''] = ['samples.csv', 'run.json'].map((name) => join(SCRATCH, 'pacenote-results', name));
    const samples: number[] = [];
    for await (const line of createInterface({ input: createReadStream(csv) })) {
      if (line.startsWith('subject,latency,')) samples.push(Number(line.split(',')[5]));
      else if (samples.length > 0) break;
    }
    samples.sort((a, b) => a - b);
    const error = Math.max(
      ...PERCENTILES.map((name) =>
        Math.abs((latency[name] ?? 0) / quantileSorted(samples, Number(name.slice(1)) / 100) - 1),
      ),
    );
    console.log(
      `10 million requests: samples.csv has ${samples.length.toLocaleString('en-US')} latencies, in ${formatValue(statSync(csv).size, 'B')}`,
    );
    verdictLine(`peak memory ${formatValue(peakBytes, 'B')}`, 'under 400 MB', peakBytes < 400e6);
    verdictLine(
      `percentiles off by ${(100 * error).toFixed(4)}%`,
      'within 0.1%',
      error <= 0.001 && samples.length === iterations,
    );
    verdictLine(`run.json ${formatValue(statSync(run).size, 'B')}`, 'under 1 MB', statSync(run).size < 1e6);
  });
}

for (const section of [startUp, commandReading, requestReading, metricsPage, efficiency, scenario, longRun]) {
  if (process.argv[2] === undefined || process.argv[2] === section.name) await section();
}
