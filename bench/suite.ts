// What the config that `init` writes makes of real suites beside one busy process, and what benchstat's rule makes of
// them in the same time. Usage: suite.ts [--comments N] [--runs N] [--peer-runs N] [HARNESS...]
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { execa } from 'execa';
import { parseResults } from '../src/formats/parse-results.ts';
import type { Comparison, Report } from '../src/model/report.ts';
import { centralStatistic, findMetric } from '../src/model/run.ts';
import { medianOf } from '../src/stats/summary.ts';
import { CLI, PROGRAMS, SCRATCH, verdictLine } from './instrument/harness.ts';
import { EVERY, SUBJECTS, type Subject } from './suite/subjects.ts';
import { rankTestAlarm } from './verdicts/peers.ts';

/** With fewer runs of each side, a rank test can never reach 5%. */
const FEWEST_PEER_RUNS = 4;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    comments: { type: 'string', default: '5' },
    runs: { type: 'string', default: '10' },
    'peer-runs': { type: 'string', default: '3' },
  },
});
const [runs, peerRuns] = [Number(values.runs), Number(values['peer-runs'])];
const env = { PATH: `${PROGRAMS}/go/bin:${PROGRAMS}/pytest/bin:${process.env.PATH}`, GOTOOLCHAIN: 'local' };
const shell = (cwd: string, script: string): Promise<{ stdout: string }> =>
  execa('bash', ['-ec', script], { cwd, env });

/** A checkout for each of `start`, `comment` and `planted`. The last two follow the first. */
async function prepare(name: string, { files, planted: [file, comment], ownRun }: Subject): Promise<string> {
  const [top, given] = [join(SCRATCH, name), files()];
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  };
  const ignored = 'own\nown.json\ntarget\nnode_modules\n__pycache__\n.benchmarks\n';
  for (const [path, text] of Object.entries({ ...given, '.gitignore': ignored })) write(join(top, 'start', path), text);
  const commit =
    'git add --all; git -c user.name=Bench -c user.email=bench@example.com commit --quiet --message Change';
  await shell(join(top, 'start'), `git init; ${commit}; node ${CLI} init; ${commit}; git tag start`);
  const original = given[file] ?? '';
  const edits = { comment: `${comment} A comment.\n\n${original}`, planted: original.replace(EVERY, '10') };
  for (const [change, text] of Object.entries(edits)) {
    await shell(top, `git clone --quiet start ${change}`);
    write(join(top, change, file), text);
    await shell(join(top, change), commit);
  }
  for (const side of peerRuns > 0 ? ['start', ...Object.keys(edits)] : []) {
    await shell(top, `git clone --quiet ${side} own-${side}`);
    await shell(join(top, `own-${side}`), ownRun.build ?? ownRun.command);
  }
  return top;
}

interface Outcome {
  /** From the first measurement to the report, which leaves the builds out. */
  seconds: number;
  cases: string[];
  cleared: string[];
  blamed: string[];
}

async function byPacenote(cwd: string): Promise<Outcome> {
  const flags = ['run', '--against', 'start', '--no-profile', '--json', '--fail-on', 'never'];
  const child = execa(process.execPath, [CLI, ...flags], { cwd, env });
  let startedAt = Number.NaN;
  child.stderr.on('data', (text) => {
    if (/^Measuring both sides$/m.test(String(text))) startedAt = performance.now();
  });
  const { comparisons }: Report = JSON.parse((await child).stdout);
  const casesWith = (test: (gate: Comparison) => boolean): string[] => [
    ...new Set(comparisons.filter(test).map(({ benchmark }) => benchmark)),
  ];
  return {
    seconds: (performance.now() - startedAt) / 1000,
    cases: casesWith(() => true),
    cleared: casesWith(({ metric, verdict }) => metric === 'latency' && verdict === 'unchanged'),
    blamed: casesWith(({ verdict }) => verdict === 'regressed'),
  };
}

/** The tool's own runs of the two sides, in turn, for at least this long. */
async function byBenchstat(top: string, change: string, { ownRun }: Subject, least: number): Promise<Outcome> {
  const [base, head] = [new Map<string, number[]>(), new Map<string, number[]>()];
  const startedAt = performance.now();
  const seconds = (): number => (performance.now() - startedAt) / 1000;
  for (let done = 0; done < FEWEST_PEER_RUNS || seconds() < least; done++) {
    for (const [side, times] of Object.entries({ start: base, [change]: head })) {
      const cwd = join(top, `own-${side}`);
      const { stdout } = await shell(cwd, ownRun.command);
      const parsed = parseResults(ownRun.file ? readFileSync(join(cwd, ownRun.file), 'utf8') : stdout, side);
      for (const result of parsed.kind === 'results' ? parsed.results.benchmarks() : []) {
        const summary = findMetric(result, 'latency')?.summary ?? {};
        times.set(result.name, [...(times.get(result.name) ?? []), summary[centralStatistic(summary)] ?? Number.NaN]);
      }
    }
  }
  const cases = [...head.keys()];
  const blamed = cases.filter((name) => rankTestAlarm(base.get(name) ?? [], head.get(name) ?? []));
  return { seconds: seconds(), cases, cleared: [], blamed };
}

async function repeated(count: number, measure: () => Promise<Outcome>): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  while (outcomes.length < count) outcomes.push(await measure());
  return outcomes;
}

const total = (outcomes: Outcome[], part: 'cases' | 'cleared' | 'blamed'): number =>
  outcomes.flatMap((outcome) => outcome[part]).length;
const usualSeconds = (outcomes: Outcome[]): number => medianOf(outcomes.map(({ seconds }) => seconds));
const catches = (outcomes: Outcome[], { caught }: Subject): number =>
  outcomes.flatMap(({ blamed }) => blamed.filter((name) => caught.test(name))).length;
const trialsIn = (outcomes: Outcome[], { caught }: Subject): number =>
  outcomes.flatMap(({ cases }) => cases.filter((name) => caught.test(name))).length;
const wronglyBlamed = (outcomes: Outcome[], { mayBeBlamed }: Subject): string[] =>
  outcomes.flatMap(({ blamed }) => blamed.filter((name) => !mayBeBlamed.test(name)));

async function measure(name: string, subject: Subject): Promise<void> {
  Object.assign(env, subject.env);
  const top = await prepare(name, subject);
  const neighbour = execa(process.execPath, ['--eval', 'for (;;);'], { reject: false });
  try {
    const comment = await repeated(Number(values.comments), () => byPacenote(join(top, 'comment')));
    const planted = await repeated(runs, () => byPacenote(join(top, 'planted')));
    const [cases, seconds, { target }] = [comment[0]?.cases.length ?? 0, usualSeconds(comment), subject];
    const cleared = total(comment, 'cleared') / total(comment, 'cases');
    console.log(`${name}: ${cases} cases, ${comment.length} runs with a comment and ${runs} with +10%`);
    verdictLine(`${(100 * cleared).toFixed(1)}% cleared`, `${100 * target.cleared}%`, cleared >= target.cleared);
    verdictLine(`${total(comment, 'blamed')} false alarms`, 'none', total(comment, 'blamed') === 0);
    const each = seconds / cases;
    const time = `${seconds.toFixed(0)} s, or ${each.toFixed(2)} s a case`;
    verdictLine(time, `under ${target.secondsPerCase} s`, each < target.secondsPerCase);
    const [caught, others] = [catches(planted, subject), wronglyBlamed(planted, subject)];
    verdictLine(
      `+10% caught in ${caught} of ${trialsIn(planted, subject)} cases, in ${usualSeconds(planted).toFixed(0)} s`,
      '9 in 10',
      caught >= 0.9 * trialsIn(planted, subject),
    );
    verdictLine(`${others.length} other cases blamed ${others.join(' ')}`, 'none', others.length === 0);
    const apart = (part: 'cases' | 'cleared'): number =>
      planted.flatMap((outcome) => outcome[part].filter((each) => !subject.mayBeBlamed.test(each))).length;
    console.log(`  Beside the slower function, ${apart('cleared')} of ${apart('cases')} other cases were cleared`);
    if (peerRuns === 0) return;
    const quiet = await repeated(peerRuns, () => byBenchstat(top, 'comment', subject, seconds));
    const slower = await repeated(peerRuns, () => byBenchstat(top, 'planted', subject, usualSeconds(planted)));
    console.log(
      `  benchstat's rule, ${peerRuns} runs of each: ${total(quiet, 'blamed')} false alarms in ${usualSeconds(quiet).toFixed(0)} s; +10% caught in ${catches(slower, subject)} of ${trialsIn(slower, subject)}, and ${wronglyBlamed(slower, subject).length} other cases blamed`,
    );
  } finally {
    neighbour.kill();
  }
}

for (const [name, subject] of Object.entries(SUBJECTS))
  if (positionals.length === 0 || positionals.includes(name)) await measure(name, subject);
