// What a pull request's base costs with the config that `init` writes: built from nothing, and restored from what a
// push left in a folder. Usage: build-cache.ts [--restores N] [PROJECT...]
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { execa } from 'execa';
import { useBuildCache } from '../src/app/steps/build-cache-access.ts';
import { chooseConfig } from '../src/app/steps/choose-config.ts';
import { runContextFor } from '../src/app/steps/run-context.ts';
import type { CacheAddress } from '../src/model/cache-address.ts';
import { medianOf } from '../src/stats/summary.ts';
import { withSides } from '../src/study/sides.ts';
import { baseVariant } from '../src/subject/variant.ts';
import { kindOf } from '../src/workloads/kinds.ts';
import type { SuiteBenchmark } from '../src/workloads/suite/settings.ts';
import { suiteOn } from '../src/workloads/suite/suite-workload.ts';
import { type BuiltProject, PROJECTS } from './build-cache/projects.ts';
import { CLI, SCRATCH, verdictLine } from './instrument/harness.ts';

const TARGET = 0.1;
const TICKS_PER_SECOND = 100;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { restores: { type: 'string', default: '5' } },
});
const shell = (cwd: string, script: string): Promise<{ all: string }> =>
  execa('bash', ['-ec', script], { cwd, all: true });

interface Cost {
  wall: number;
  cpu: number;
}

/** CPU time counts this process, and all that it has waited for. */
function now(): Cost {
  const ticks = readFileSync('/proc/self/stat', 'utf8').split(') ')[1]?.split(' ').slice(11, 15) ?? [];
  return { wall: performance.now() / 1000, cpu: ticks.reduce((sum, each) => sum + Number(each), 0) / TICKS_PER_SECOND };
}

function costSince({ wall, cpu }: Cost): Cost {
  const end = now();
  return { wall: end.wall - wall, cpu: end.cpu - cpu };
}

const shown = ({ wall, cpu }: Cost): string => `${wall.toFixed(2)} s (${cpu.toFixed(2)} s of CPU time)`;

async function create(cwd: string, { files, prepare = 'true' }: BuiltProject): Promise<void> {
  for (const [path, text] of Object.entries(files())) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const commit = 'git add --all; git -c user.name=Bench -c user.email=bench@example.com commit --quiet -m Change';
  await shell(cwd, `git init; ${prepare}; ${commit}; node ${CLI} init; ${commit}; git clean -ffxdq`);
}

/** From before the base's checkout until its benchmarks could run. */
async function costOfBase(cwd: string, address: CacheAddress): Promise<Cost> {
  const given = { cwd, env: process.env, signal: new AbortController().signal, onEvent: () => {} };
  const { config } = chooseConfig(given, [], {});
  const context = runContextFor(given, [config], { root: cwd, out: 'pacenote-results' });
  useBuildCache(context, address, { pullRequest: { number: 1, baseBranch: 'main' } });
  return withSides(context, async (sides) => {
    const [start, base] = [now(), sides.add(baseVariant(config, 'HEAD'))];
    await base.setUp();
    for (const benchmark of config.benchmarks.filter((each) => kindOf(each).hasHarness))
      await suiteOn(benchmark as SuiteBenchmark, base.targetFor(benchmark));
    if (address.kind !== 'none' && base.builds.restored.length === 0) throw new Error('The base was not restored.');
    return costSince(start);
  });
}

for (const [name, project] of Object.entries(PROJECTS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const [cwd, path] = [join(SCRATCH, name), join(SCRATCH, `${name}-builds`)];
  await create(cwd, project);
  const run = `node ${CLI} run --build-cache ${path} --warmup 0 --iterations 1 --fail-on never --no-profile`;
  const start = now();
  const { all: pushed } = await shell(cwd, run);
  if (!pushed.includes('Added the result')) throw new Error(pushed);
  const bytes = readdirSync(path).reduce((sum, entry) => sum + statSync(join(path, entry)).size, 0);
  console.log(`${name}\n  the push's whole run: ${shown(costSince(start))}, leaving ${(bytes / 1e6).toFixed(1)} MB`);

  // A whole comparison must accept the restored base. It builds the head, in a checkout as clean as a runner's.
  const { all: compared } = await shell(cwd, `git clean -ffxdq; ${run} --against HEAD`);
  if (!compared.includes('Restored') || compared.includes('afresh')) throw new Error(compared);
  const restores: Cost[] = [];
  while (restores.length < Number(values.restores)) restores.push(await costOfBase(cwd, { kind: 'folder', path }));
  const warm = { wall: medianOf(restores.map(({ wall }) => wall)), cpu: medianOf(restores.map(({ cpu }) => cpu)) };
  const cold = await costOfBase(cwd, { kind: 'none' });
  console.log(`  the base, cold: ${shown(cold)}\n  restored, as the median of ${restores.length}: ${shown(warm)}`);
  const [wall, cpu] = [warm.wall / cold.wall, warm.cpu / cold.cpu];
  const figure = `${(100 * wall).toFixed(1)}% of the time, and ${(100 * cpu).toFixed(1)}% of the CPU time`;
  verdictLine(figure, 'under 10%', Math.max(wall, cpu) < TARGET);
}
