// Whether a gate of 0.1% on instructions sees a little added work, and clears a comment. Run it on a loaded machine.
// Usage: counts.ts [--runs N] [--first-seed N] [LANGUAGE...]
import { mkdtempSync, writeFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { execa } from 'execa';
import { formatSignedPercent, formatValue } from '../src/model/format.ts';
import type { Report } from '../src/model/report.ts';
import { findMetric } from '../src/model/run.ts';
import { medianOf } from '../src/stats/summary.ts';
import { PROGRAMS_BY_LANGUAGE, type Program } from './counts/programs.ts';
import { CLI, PROGRAMS, SCRATCH, verdictLine } from './instrument/harness.ts';

const [BASE_STEPS, TRIAL_STEPS] = [10, 200];
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '20' }, 'first-seed': { type: 'string', default: '1' } },
});
const [runs, firstSeed] = [Number(values.runs), Number(values['first-seed'])];
const env = { PATH: `${PROGRAMS}/pytest/bin:${process.env.PATH}` };

/** Measures the last of these sources, against the first if there are two. */
async function measure({ file, setup, command }: Program, sources: string[], profile = false): Promise<Report> {
  const cwd = mkdtempSync(join(SCRATCH, 'project-'));
  const benchmarks = { app: { command, warmup: 1, iterations: 5, gate: { instructions: '0.1%' } } };
  writeFileSync(join(cwd, 'pacenote.yml'), JSON.stringify({ setup, benchmarks }));
  writeFileSync(join(cwd, '.gitignore'), 'app\n');
  for (const source of sources) {
    writeFileSync(join(cwd, file), source);
    const commit = 'git init -q; git add -A; git -c user.name=Bench -c user.email=bench@example.com commit -qm Change';
    await execa('bash', ['-ec', commit], { cwd });
  }
  const flags = [...(sources.length > 1 ? ['--against', 'HEAD~1'] : []), ...(profile ? [] : ['--no-profile'])];
  const { stdout } = await execa(process.execPath, [CLI, 'run', '--json', '--fail-on', 'never', ...flags], {
    cwd,
    env,
  });
  return JSON.parse(stdout);
}

function medianIn({ run }: Report, metric: string): number {
  return findMetric(run.benchmarks[0], metric)?.summary.p50 ?? Number.NaN;
}

/** The number of steps that adds the planted share to the whole count. */
async function plantedSteps(program: Program): Promise<number> {
  const countOf = async (steps: number): Promise<number> =>
    medianIn(await measure(program, [program.source(0, steps)]), 'instructions');
  const [base, more] = [await countOf(BASE_STEPS), await countOf(BASE_STEPS + TRIAL_STEPS * (program.setup ? 100 : 1))];
  return Math.round((program.planted * base * TRIAL_STEPS * (program.setup ? 100 : 1)) / (more - base));
}

for (const [language, program] of Object.entries(PROGRAMS_BY_LANGUAGE)) {
  if (positionals.length > 0 && !positionals.includes(language)) continue;
  const steps = await plantedSteps(program);
  const right = { regressed: 0, unchanged: 0 };
  const loads: number[] = [];
  for (let seed = firstSeed; seed < firstSeed + runs; seed++) {
    const base = program.source(seed, BASE_STEPS);
    const heads = {
      regressed: program.source(seed, BASE_STEPS + steps),
      unchanged: `${program.comment} A comment${'.'.repeat(seed)}\n${base}`,
    };
    for (const wanted of ['regressed', 'unchanged'] as const) {
      const startedAt = performance.now();
      const report = await measure(program, [base, heads[wanted]], seed === 1);
      const { verdict, change, pairs } = report.comparisons.find(({ metric }) => metric === 'instructions') ?? {};
      if (verdict === wanted) right[wanted]++;
      loads.push(loadavg()[0] ?? 0);
      const named = report.profiles?.[0]?.functions.find(({ standsOut }) => standsOut)?.name;
      const cost = `${((performance.now() - startedAt) / 1000).toFixed(0)} s for ${formatValue(medianIn(report, 'cpu_time'), 's')} of CPU time`;
      console.log(
        `${language} ${seed}: ${verdict} ${((change?.estimate ?? 0) * 100).toFixed(4)}%, ${pairs} pairs, ${cost}${named ? `, named ${named}` : ''}`,
      );
    }
  }
  console.log(`${language}, at a median load of ${medianOf(loads).toFixed(0)}`);
  const planted = formatSignedPercent(program.planted);
  verdictLine(`${planted} is regressed in ${right.regressed} of ${runs}`, 'all', right.regressed === runs);
  verdictLine(`a comment is unchanged in ${right.unchanged} of ${runs}`, 'all', right.unchanged === runs);
}
