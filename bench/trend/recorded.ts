// Real series, as their values in order.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { groupBy } from '../../src/model/group-by.ts';
import { medianOf } from '../../src/stats/summary.ts';

const SHORTEST_SERIES = 20;

interface Entry {
  commit: { id: string };
  benches: { name: string; value: number }[];
}

interface Night {
  runstamp: string;
  toolchain: string;
  samples: Record<string, number[]>;
}

function read<Data>(name: string): Data {
  const bytes = readFileSync(`../shared/data/${name}`);
  const text = (name.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
  return JSON.parse(text.replace(/^window[^{]*/, ''));
}

/** The median of each `size` neighbours stands for one run. */
function runsOf(timings: number[], size: number): number[] {
  const length = Math.floor(timings.length / size);
  return Array.from({ length }, (_, run) => medianOf(timings.slice(run * size, (run + 1) * size)));
}

function history(name: string): number[][] {
  const { entries } = read<{ entries: Record<string, Entry[]> }>(`histories/${name}.data.js.gz`);
  const results = Object.entries(entries).flatMap(([suite, runs]) =>
    runs.flatMap(({ commit, benches }) =>
      benches.map(({ name, value }) => ({ key: `${suite} ${name}`, commit, value })),
    ),
  );
  return [...groupBy(results, ({ key }) => key).values()]
    .map((own) => [...groupBy(own, ({ commit }) => commit.id).values()])
    .map((commits) => commits.map((repeats) => medianOf(repeats.map(({ value }) => value))))
    .filter((values) => values.length >= SHORTEST_SERIES && values.every((value) => value > 0));
}

function goNights(): number[][] {
  const { runs } = read<{ runs: Night[] }>('samples/go-nightly.json.gz');
  const samples = runs
    .filter(({ toolchain }) => toolchain === 'Base')
    .sort((a, b) => a.runstamp.localeCompare(b.runstamp))
    .flatMap((run) => Object.entries(run.samples));
  return [...groupBy(samples, ([name]) => name).values()].map((nights) => nights.map(([, own]) => medianOf(own)));
}

/** The code of the first three never changed. The public histories hold real changes too. */
export const RECORDED: Record<string, () => number[][]> = {
  'Go nights, quiet machine': goNights,
  'a command, busy machine': () => {
    const runs = runsOf(read('noise/command-ms.json'), 20);
    return [0, 160, 320, 480].map((from) => runs.slice(from, from + 160));
  },
  'a server, busy machine': () => [
    read<number[][]>('noise/server-launches-ms.json.gz').map((latencies) => medianOf(latencies.slice(100))),
  ],
  flagd: () => history('flagd'),
  'github-action-benchmark': () => history('github-action-benchmark'),
  'msal-python': () => history('msal-python'),
};
