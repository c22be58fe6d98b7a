// A server that takes 20 s to load. Usage: launches.ts replay [SEED], or launches.ts live [RUNS] [exclusive]
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { randomLcg, randomNormal } from 'd3-random';
import { execa } from 'execa';
import type { Report } from '../src/model/report.ts';
import { textTable } from '../src/report/table.ts';
import { changeText, intervalText } from '../src/report/wording.ts';
import { CLI, PROGRAMS, SCRATCH } from './instrument/harness.ts';
import { commitAll } from './live/runs.ts';
import {
  generatedLaunches,
  type Launches,
  replayLaunches,
  type SlowLoad,
  simulateSlowLoad,
  storedRuns,
} from './verdicts/launches.ts';

const shared = process.env.PACENOTE_SHARED ?? '../shared';
const MOST_LAUNCHES = 4;
/** The rules were chosen on the launches before this one. */
const FIRST_UNSEEN_LAUNCH = 200;
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

async function rowOf(
  name: string,
  runs: number,
  launchesOf: (run: number) => Launches,
  history: number,
  setting: SlowLoad,
): Promise<string[]> {
  let [regressed, inFew, unchanged, launched] = [0, 0, 0, 0];
  for (let run = 0; run < runs; run++) {
    const launches = launchesOf(run);
    const stored = storedRuns(launches, history, setting.benchmarks);
    const outcome = await simulateSlowLoad(launches, { ...setting, stored, seed: [setting.seed, run] });
    const { verdict } = outcome.report;
    if (verdict === 'regressed') regressed++;
    if (verdict === 'regressed' && outcome.launched.length <= MOST_LAUNCHES) inFew++;
    if (verdict === 'unchanged') unchanged++;
    launched += outcome.launched.length;
  }
  const rates = [regressed, inFew, unchanged].map((count) => percent(count / runs));
  return [name, `${history}`, percent((setting.factor ?? 1) - 1), `${runs}`, ...rates, (launched / runs).toFixed(1)];
}

async function replay(seed: number): Promise<void> {
  const bytes = readFileSync(join(shared, 'data/noise/server-launches-ms.json.gz'));
  const all: number[][] = JSON.parse(gunzipSync(bytes).toString());
  const recording = all.slice(FIRST_UNSEEN_LAUNCH).map((latencies) => latencies.slice(100));
  const normal = randomNormal.source(randomLcg(seed))();
  const rows: string[][] = [];
  // A real load puts minutes between two launches, so some replays skip several of the recording's.
  const recorded = (run: number): Launches => replayLaunches(recording, run, 1 + Math.floor(run / recording.length));
  for (const history of [0, 20]) {
    for (const factor of [1, 1.2]) {
      const [setting, strides] = [{ factor, exclusive: true, seed }, factor === 1 ? 5 : 1];
      rows.push(await rowOf('Recorded', strides * recording.length, recorded, history, setting));
      if (history === 0 && factor === 1) {
        const together = { ...setting, exclusive: false };
        rows.push(await rowOf('Recorded, both up, neighbours', recording.length, recorded, history, together));
      }
      for (const spread of [0.01, 0.04, 0.08]) {
        const generated = (): Launches => generatedLaunches(normal, spread, 0.02);
        rows.push(await rowOf(`Launches ${percent(spread)} apart`, 100, generated, history, setting));
      }
    }
  }
  console.log(
    textTable(['Noise', 'Stored', 'Slower', 'Runs', 'Regressed', 'In 4 launches', 'Unchanged', 'Launches'], rows),
  );
  console.log('Targets: at most 1% false alarms on the recording, and +20% regressed in four launches.');
}

/** The head's model has a fifth more layers. */
async function live(runs: number, exclusive: boolean): Promise<void> {
  const modelOf = (layers: number): string => join(SCRATCH, `${layers}.gguf`);
  const layerCounts = [10, 12];
  for (const layers of layerCounts)
    await execa(process.execPath, [join(shared, 'tools/tiny-gguf.mjs'), modelOf(layers), `${layers}`]);
  for (let done = 0; done < runs; done++) {
    const cwd = mkdtempSync(join(SCRATCH, 'project-'));
    for (const layers of layerCounts) {
      const serve = `${PROGRAMS}/llama/bin/llama-server -m ${modelOf(layers)} --host 127.0.0.1 --port $PORT -np 1 -c 1024 -t 1 --offline`;
      const server = { run: `echo >> ${cwd}.launches; sleep 20; exec ${serve}`, exclusive };
      const chat = { llm: { 'prompt-tokens': 32, 'output-tokens': 16 } };
      writeFileSync(join(cwd, 'pacenote.yml'), JSON.stringify({ server, benchmarks: { chat } }));
      await commitAll(cwd);
    }
    const flags = ['--against', 'HEAD~1', '--json', '--fail-on', 'never'];
    const { stdout, durationMs } = await execa(process.execPath, [CLI, 'run', ...flags], { cwd });
    const { comparisons }: Report = JSON.parse(stdout);
    const launches = readFileSync(`${cwd}.launches`).length;
    console.log(`${launches} launches in ${Math.round(durationMs / 1000)} s, at load ${loadavg()[0]?.toFixed(1)}:`);
    for (const each of comparisons)
      console.log(`  ${each.metric} ${each.verdict} ${changeText(each)} ${intervalText(each)}`);
  }
}

const [section = 'replay', count, mode] = process.argv.slice(2);
await (section === 'live' ? live(Number(count ?? 3), mode === 'exclusive') : replay(Number(count ?? 1)));
