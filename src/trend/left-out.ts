import { someNames } from '../model/doubt.ts';
import { counted } from '../model/format.ts';
import type { Run } from '../model/run.ts';
import type { TrendSeries } from './collect.ts';

/** Counts what a trend and its dashboard do not show, so that neither is short or empty without a reason. */
export class LeftOut {
  readonly #measured = new Set<string>();
  #failures = 0;

  /** Call it for each run that the series are collected from. */
  see(run: Run): Run {
    for (const { name, state } of run.benchmarks) {
      if (state === 'ok') this.#measured.add(name);
      else this.#failures++;
    }
    return run;
  }

  /** `stored` are all the runs that were asked for. */
  notes(stored: { dirty: number; pullRequest: number | null }[], series: TrendSeries[]): string[] {
    const ofPullRequests = stored.filter(({ pullRequest }) => pullRequest !== null).length;
    const dirty = stored.filter(({ dirty, pullRequest }) => dirty && pullRequest === null).length;
    const shown = new Set(series.flatMap(({ name, formerNames }) => [name.benchmark, ...formerNames.values()]));
    const ungated = [...this.#measured].filter((name) => !shown.has(name));
    const reasons: [number, string, string][] = [
      [dirty, 'run', ' of a tree with uncommitted changes. Commit them before you measure'],
      [ofPullRequests, 'run', ' of pull requests'],
      [this.#failures, 'failed measurement', ''],
      [ungated.length, 'benchmark', ` with no gated value (${someNames(ungated)}). Set "gate" or "better"`],
    ];
    return reasons.flatMap(([count, noun, why]) => (count > 0 ? `Left out: ${counted(count, noun)}${why}.` : []));
  }
}
