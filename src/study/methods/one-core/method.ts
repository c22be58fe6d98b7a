import { isOneCoreGate, onOneCore } from '../../../model/metrics.ts';
import { caution } from '../../../model/note.ts';
import { findMetric } from '../../../model/run.ts';
import { Recording } from '../../../recording/recording.ts';
import { pinnableCores } from '../../../system/process/cores.ts';
import type { Finding, Series } from '../../../verdict/series.ts';
import { kindOf } from '../../../workloads/kinds.ts';
import type { Judging, Measurer, Method } from '../../method.ts';
import type { Side } from '../../side.ts';
import type { Trial } from '../../trial.ts';
import { runCommandsOnOneCore } from './commands.ts';
import { BLOCKS_TO_JUDGE_FIT, distortionMisfit, foreseenMisfit, waitingMisfit } from './fit.ts';
import { idleMisfit, loadServersOnOneCore } from './servers.ts';

const NAME = 'one-core';

/** Of recordings from a shared core, only the CPU time means anything. */
function cpuTimeAlone(recordings: Recording[], metric: string): Recording[] {
  return recordings.flatMap(({ name, readings, spoiltBecause, details }) => {
    const reading = readings.get(metric);
    if (!reading) return [];
    const kept = new Recording(name);
    kept.spoiltBecause = spoiltBecause;
    if (details?.stayedBusy) kept.details = details;
    kept.readings.set(onOneCore(metric), {
      ...reading,
      definition: { ...reading.definition, name: onOneCore(metric) },
    });
    return kept;
  });
}

function begin(trial: Trial): Measurer {
  const { benchmark, design, plan } = trial;
  const metric = benchmark.policy.gates?.find(isOneCoreGate)?.metric ?? '';
  const variants = design.sides.map(({ variant }) => variant);
  // For a command: whether each side wanted a CPU, each time that it was looked at on the shared core.
  const states = new Map<Side, boolean[]>(design.sides.map((side) => [side, []]));
  let cores: number[] | undefined;
  return {
    async block(opened, amount) {
      const done = trial.blocks(NAME);
      cores ??= await pinnableCores(trial.study.context);
      const misfit =
        done === 0 &&
        ((metric !== 'cpu_time' && (await idleMisfit(opened, metric))) ||
          foreseenMisfit(benchmark, metric, variants, cores));
      if (misfit) return misfit;
      // Each block uses the next core, so that one slow core cannot affect them all.
      const core = cores[done % cores.length] ?? 0;
      const found = benchmark.usesServer
        ? await loadServersOnOneCore(trial, opened, amount, core, metric)
        : await runCommandsOnOneCore(trial, core, done < BLOCKS_TO_JUDGE_FIT ? states : undefined);
      return found instanceof Map ? new Map([...found].map(([side, own]) => [side, cpuTimeAlone(own, metric)])) : found;
    },
    misfit() {
      if (trial.blocks(NAME) !== Math.min(BLOCKS_TO_JUDGE_FIT, plan.mostBlocks ?? BLOCKS_TO_JUDGE_FIT))
        return undefined;
      const valuesOf = ({ variant }: Side, name: string): number[] =>
        (trial.observations(variant.name).get(benchmark.name) ?? []).flatMap(
          ({ summary }) => findMetric(summary, name)?.summary.p50 ?? [],
        );
      const values = trial.sides.map((side) => ({
        alone: valuesOf(side, metric),
        shared: valuesOf(side, onOneCore(metric)),
      }));
      return waitingMisfit([...states.values()]) ?? distortionMisfit(values);
    },
  };
}

/** Whether both cannot be true. Another size of the same sure change is no contradiction. */
function contradict(first: Finding, second: Finding): boolean {
  const [a, b] = [first.change, second.change];
  return a !== undefined && b !== undefined && first.verdict !== second.verdict && (a.low > b.high || b.low > a.high);
}

function judgeCpuTime(series: Series, { misfit, main, own, judge }: Judging): Finding {
  const inTurn = judge(series, main);
  if (inTurn.pairs === undefined) return inTurn;
  if (misfit?.isUnmeasurable) {
    const note = caution('cpu-time-unmeasurable', `CPU time cannot be judged, because ${misfit.reason}.`);
    return { verdict: 'inconclusive', base: findMetric(main.base, series.metric.name)?.summary.p50, notes: [note] };
  }
  const metric = misfit ? undefined : findMetric(series.benchmark, onOneCore(series.metric.name));
  const head = metric?.summary.p50;
  const precise = metric && head !== undefined && judge({ ...series, metric, head }, own);
  if (precise && !contradict(precise, inTurn)) return { ...precise, head, method: NAME };
  const reason = precise
    ? 'the two methods contradict each other, as when the sides disturb each other'
    : misfit?.reason;
  if (reason === undefined) return inTurn;
  const text = `The sides took turns, which is less precise than sharing one core, because ${reason}.`;
  return { ...inTurn, method: 'in-turn', notes: [caution('not-on-one-core', text), ...inTurn.notes] };
}

/** For a gate on CPU time, the sides run at the same moment on the same core, and so share all of its noise. */
export const oneCore: Method = {
  name: NAME,
  measures: (benchmark, gate) =>
    gate !== undefined &&
    isOneCoreGate(gate) &&
    !kindOf(benchmark).readsResults &&
    benchmark.policy.gates?.find(isOneCoreGate)?.metric === gate.metric,
  begin,
  judge: judgeCpuTime,
};
