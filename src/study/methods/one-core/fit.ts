import type { BenchmarkConfig } from '../../../config/config.ts';
import { formatPercent } from '../../../model/format.ts';
import { overwrittenIn } from '../../../model/shell-script.ts';
import { medianOf } from '../../../stats/summary.ts';
import type { Variant } from '../../../subject/variant.ts';
import type { Misfit } from '../../trial.ts';

/** By then the fit is judged. It is before any gate can be answered. */
export const BLOCKS_TO_JUDGE_FIT = 5;
/** Sharing a core costs some cache. Past this factor, the program does other work there than it does by itself. */
const MOST_DISTORTION = 1.5;
const LEAST_BUSY_SHARE = 0.25;
const FEWEST_LOOKS = 10;

function overwrittenFiles(variant: Variant, { name }: BenchmarkConfig): string[] {
  const { command = '', prepare = '' } = variant.benchmarks.find((own) => own.name === name) ?? {};
  const files = overwrittenIn(`${prepare}\n${command}`);
  const isOutside = (file: string): boolean => /^(\/|~|\$\{?(PACENOTE_ROOT|TMPDIR|HOME)\b)/.test(file);
  return files.filter(
    (file) => !/^\/dev\/|PACENOTE_SIDE|\$\$/.test(file) && (isOutside(file) || variant.source.kind === 'working-tree'),
  );
}

/** What is known to stand in the way before anything runs. */
export function foreseenMisfit(
  benchmark: BenchmarkConfig,
  metric: string,
  variants: Variant[],
  cores: number[],
): Misfit | undefined {
  if (cores.length === 0)
    return { reason: 'this machine cannot pin a process to a core, which needs Linux and taskset' };
  if (benchmark.usesServer) {
    if (variants.some(({ launch }) => launch.server?.exclusive)) return { reason: 'the servers are exclusive' };
    return benchmark.command === undefined ? undefined : { reason: 'a command that talks to a server waits for it' };
  }
  if (metric !== 'cpu_time') return { reason: 'the benchmark does not use the server' };
  if (benchmark.prepare !== undefined && variants.filter(({ source }) => source.kind === 'working-tree').length > 1)
    return { reason: 'their "prepare" would work in one folder at the same time' };
  const files = variants.flatMap((variant) => [...new Set(overwrittenFiles(variant, benchmark))]);
  const shared = files.find((file, index) => files.indexOf(file) < index);
  return shared === undefined ? undefined : { reason: `the sides would write \`${shared}\` at the same time` };
}

/** Commands that mostly wait hardly meet on their core. `looks` say for each variant when it wanted a CPU. */
export function waitingMisfit(looks: boolean[][]): Misfit | undefined {
  const shares = looks
    .filter(({ length }) => length >= FEWEST_LOOKS)
    .map((own) => own.filter(Boolean).length / own.length);
  const least = Math.min(...shares);
  if (least >= LEAST_BUSY_SHARE) return undefined;
  return { reason: `the command mostly waits, and wanted a CPU for only ${formatPercent(least)} of its time` };
}

/** What every one of the first blocks shows. A neighbour can halve a core's speed too, but only for some of them. */
export function distortionMisfit(sides: { alone: number[]; shared: number[] }[]): Misfit | undefined {
  for (const { alone, shared } of sides.filter(({ shared }) => shared.length > 0)) {
    const factors = shared.map((seconds, block) => seconds / (alone[block] ?? Number.NaN));
    if (Math.min(...factors) > MOST_DISTORTION || Math.max(...factors) < 1 / MOST_DISTORTION)
      return {
        reason: `it used ${medianOf(factors).toFixed(1)} times its usual CPU time there, as threads that spin while they wait do`,
      };
  }
  return undefined;
}
