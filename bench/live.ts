// Runs `pacenote run --against` for real, while two other processes load the machine. All of it takes about two hours.
// Usage: live.ts [--loaded] [--unchanged N] [SUBJECT...]. `--loaded` starts no load, for a machine that is busy already.
// What was measured is kept in build/live/, and a later call goes on from there. Remove that folder to start anew.
import { parseArgs } from 'node:util';
import { execa } from 'execa';
import { mean, median, sampleStandardDeviation } from 'simple-statistics';
import { groupBy } from '../src/model/group-by.ts';
import { verdictLine } from './instrument/harness.ts';
import { kept } from './kept.ts';
import { recordHyperfine } from './live/hyperfine.ts';
import { replayRate, smallestCaught, smallestCaughtByHyperfine } from './live/replay.ts';
import { type LiveRun, runLive, THRESHOLD } from './live/runs.ts';
import { SUBJECTS, type Subject } from './live/subjects.ts';

/** Busy and idle by turns, for random spells, as a neighbour on a shared runner is. */
const NEIGHBOUR = `for (;;) {
  for (const end = Date.now() + 1000 * Math.random(); Date.now() < end; ) Buffer.alloc(1e6).fill(1);
  await new Promise((wake) => setTimeout(wake, 300 * Math.random()));
}`;
/** These are run with 1% more work, and unchanged often enough to count false alarms. The others are only recorded. */
const COUNTED = ['c', 'server'];
const RECORDED_MINUTES = 4;

const percent = (fraction: number): string => `${(100 * fraction).toFixed(2)}%`;

function describe(runs: LiveRun[]): string {
  const verdicts = [...groupBy(runs, ({ comparison }) => `${comparison.verdict} (${comparison.method})`)];
  const estimates = runs.map(({ comparison }) => comparison.change?.estimate ?? Number.NaN);
  const error = sampleStandardDeviation(estimates) / Math.sqrt(runs.length);
  return [
    verdicts.map(([verdict, group]) => `${group.length} ${verdict}`).join(', '),
    `mean estimate ${percent(mean(estimates))} ± ${percent(error)}`,
    `${Math.round(median(runs.map(({ seconds }) => seconds)))} s a run`,
    `load average ${median(runs.map(({ load }) => load)).toFixed(1)}`,
  ].join('; ');
}

const alarms = (runs: LiveRun[]): number => runs.filter(({ isRegressed }) => isRegressed).length;

/** A server also spends CPU time on HTTP. A quarter more work in its handler shows how large a share that work is. */
async function shareOfWork(name: string, subject: Subject): Promise<number> {
  if (!subject.server) return 1;
  const runs = await kept(`live/${name}-share`, 3, () => runLive(subject, 1.25, 0.05));
  return median(runs.map(({ comparison }) => comparison.change?.estimate ?? Number.NaN)) / 0.25;
}

async function countCaught(name: string, subject: Subject): Promise<void> {
  const work = 1 + 0.01 / (await shareOfWork(name, subject));
  const slower = await kept(`live/${name}-slower`, 10, () => runLive(subject, work));
  verdictLine(`1% more work in all: ${describe(slower)}`, '9 of 10 regressed', alarms(slower) >= 9);
}

async function countFalseAlarms(name: string, subject: Subject): Promise<LiveRun[]> {
  const unchanged = await kept(`live/${name}-unchanged`, Number(values.unchanged), () => runLive(subject, 1));
  verdictLine(
    `Unchanged: ${describe(unchanged)}`,
    'at most 1 in 40 regressed',
    alarms(unchanged) <= unchanged.length / 40,
  );
  const replayed = await replayRate(subject, unchanged, 0, THRESHOLD, 2000);
  verdictLine(`Replays of the unchanged pairs: ${percent(replayed)} regressed`, 'at most 1%', replayed <= 0.01);
  return unchanged;
}

const { values, positionals } = parseArgs({
  options: { loaded: { type: 'boolean' }, unchanged: { type: 'string', default: '40' } },
  allowPositionals: true,
});
const neighbours = Array.from({ length: values.loaded ? 0 : 2 }, () =>
  execa(process.execPath, ['--input-type=module', '--eval', NEIGHBOUR], { reject: false }),
);
try {
  for (const name of positionals.length > 0 ? positionals : Object.keys(SUBJECTS)) {
    const subject = SUBJECTS[name];
    if (!subject) throw new Error(`There is no subject "${name}". Choose from: ${Object.keys(SUBJECTS).join(', ')}.`);
    console.log(subject.title);
    if (COUNTED.includes(name)) await countCaught(name, subject);
    // With a threshold of zero a run never ends early as unchanged, and so records its whole minute.
    const unchanged = COUNTED.includes(name)
      ? await countFalseAlarms(name, subject)
      : await kept(`live/${name}-unchanged`, RECORDED_MINUTES, () => runLive(subject, 1, 0));
    if (!COUNTED.includes(name)) console.log(`  Unchanged: ${describe(unchanged)}`);
    const [timings = []] = await kept(`live/${name}-hyperfine`, 1, () => recordHyperfine(subject, RECORDED_MINUTES));
    const [ours, theirs] = [await smallestCaught(subject, unchanged), smallestCaughtByHyperfine(timings)].map(percent);
    console.log(`  Smallest change caught 9 times in 10 in a minute: ${ours}; two hyperfine runs: ${theirs}`);
  }
} finally {
  for (const neighbour of neighbours) neighbour.kill();
}
