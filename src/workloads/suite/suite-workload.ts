import type { Amount } from '../../config/config.ts';
import { MeasurementError } from '../../model/errors.ts';
import { nameMatcher } from '../../model/name-glob.ts';
import { isDealtTo } from '../../model/shards.ts';
import type { Recording } from '../../recording/recording.ts';
import type { Target } from '../../subject/target.ts';
import { pinnableCores } from '../../system/process/cores.ts';
import { ProcessScope } from '../../system/process/scope.ts';
import { runPrepare } from '../../system/process/script.ts';
import { recordingOf, resultNamesOf } from '../tool/recordings.ts';
import { allowance, type CaseRunner, type Cases, type Workload } from '../workload.ts';
import type { Place, Suite, Work } from './harness.ts';
import { harnessNamed } from './harnesses.ts';
import type { SuiteBenchmark } from './settings.ts';

const atOnce = async (): Promise<void> => {};

export function placeOf({ timeout, variables }: SuiteBenchmark, target: Target): Place {
  const { cwd, env, ownEnv, secrets, signal, launcher, countedNode } = target;
  return { cwd, env: { ...env, ...variables }, ownEnv, secrets, signal, launcher, countedNode, timeout };
}

/** Builds it, unless this side already has. */
export function suiteOn(benchmark: SuiteBenchmark, target: Target): Promise<Suite> {
  const { harness, call, cwd, env, variables } = benchmark;
  return target.builds.once(JSON.stringify([harness, call, cwd, env, variables]), (folder) =>
    harnessNamed(harness).build(call, placeOf(benchmark, target), folder, (recipe) => target.builds.obtain(recipe)),
  );
}

/** The harness's name for each case, by the name of its result. */
export function casesOf({ cases }: Suite, benchmark: SuiteBenchmark, { secrets }: Target): Map<string, string> {
  const shown = resultNamesOf(cases, benchmark, secrets);
  return new Map(cases.map((name, index) => [(benchmark.prefix ?? '') + shown[index], name]));
}

/** Runs the cases of a suite, each by itself. */
export class SuiteWorkload implements Workload {
  finished = 0;
  readonly smallestBurst: Amount = { iterations: 1 };
  readonly #benchmark: SuiteBenchmark;
  readonly #target: Target;
  readonly #preparing: ProcessScope;

  constructor(benchmark: SuiteBenchmark, target: Target) {
    this.#benchmark = benchmark;
    this.#target = target;
    this.#preparing = new ProcessScope(target);
  }

  async cases(): Promise<Cases> {
    const suite = await suiteOn(this.#benchmark, this.#target);
    const own = casesOf(suite, this.#benchmark, this.#target);
    const offered = [...own.keys()];
    return {
      offered,
      names: offered.filter(this.#chooser(offered, (name) => suite.unlisted?.includes(own.get(name) ?? '') === true)),
      secondsPerRun: this.#target.secondsPerCase ?? suite.secondsPerRun,
      budgetPerCase: harnessNamed(this.#benchmark.harness).budgetPerCase,
      marks: harnessNamed(this.#benchmark.harness).marks,
      prepare: () => runPrepare(this.#preparing, this.#benchmark),
      cores: () => pinnableCores(this.#target),
      open: (names, core) => this.#open(suite, new Map(names.map((name) => [name, own.get(name) ?? name])), core),
    };
  }

  async warmUp(): Promise<void> {
    const [benchmark, target] = [this.#benchmark, this.#target];
    const [suite, { names, prepare }] = [await suiteOn(benchmark, target), await this.cases()];
    const own = casesOf(suite, benchmark, target);
    for (const more = allowance(benchmark.warmup); names.length > 0 && more(); ) {
      if (suite.rehearse) {
        await prepare();
        await suite.rehearse(
          placeOf(benchmark, target),
          names.map((name) => own.get(name) ?? name),
        );
      } else await this.#sweep({ operations: 1 });
    }
  }

  async measure(amount: Amount): Promise<Recording[]> {
    const recordings: Recording[] = [];
    for (const more = allowance(amount); more(); this.finished++) recordings.push(...(await this.#sweep()));
    return recordings;
  }

  close(): Promise<void> {
    return this.#preparing.close();
  }

  /** A wanted name that no case has may be that of one which could not be listed, and that failure is then the result. */
  #chooser(offered: string[], isUnlisted: (name: string) => boolean): (name: string) => boolean {
    const { only, shard } = this.#benchmark;
    const [globs, picked] = [only?.map(nameMatcher), this.#target.cases];
    const isAnyAbsent = picked?.some((name) => !offered.includes(name)) || globs?.some((glob) => !offered.some(glob));
    const isWanted = (name: string): boolean =>
      (picked?.includes(name) ?? true) && (globs?.some((matches) => matches(name)) ?? true);
    return (name) =>
      (isWanted(name) || (isAnyAbsent === true && isUnlisted(name))) && (!shard || isDealtTo(shard, name));
  }

  async #sweep(work: Partial<Work> = {}): Promise<Recording[]> {
    const { names, secondsPerRun, prepare, open } = await this.cases();
    await prepare();
    const [runner, recordings]: [CaseRunner, Recording[]] = [open(names), []];
    try {
      for (const name of names) {
        const { recording } = await runner.run(name, {
          purpose: 'value',
          seconds: secondsPerRun,
          ready: atOnce,
          ...work,
        });
        if (recording) recordings.push(recording);
      }
    } finally {
      await runner.close();
    }
    requireSomeResult(recordings, names, this.#benchmark);
    return recordings;
  }

  #open(suite: Suite, names: Map<string, string>, core?: number): CaseRunner {
    const [benchmark, { secrets }] = [this.#benchmark, this.#target];
    const runner = suite.open({ ...placeOf(benchmark, this.#target), core }, [...names.values()]);
    return {
      async run(name, work) {
        const { result, ...rest } = await runner.run(names.get(name) ?? name, work);
        const isSkipped = result.error === undefined && result.metrics.length === 0;
        const named = { ...result, name: name.slice(benchmark.prefix?.length) };
        return { ...rest, recording: isSkipped ? undefined : recordingOf(named, benchmark, secrets) };
      },
      close: () => runner.close(),
    };
  }
}

/** A run in which every case skipped itself has measured nothing, and must not pass. A shard may hold only such cases. */
export function requireSomeResult(recordings: Recording[], names: string[], { shard }: { shard?: unknown }): void {
  if (recordings.length === 0 && names.length > 0 && !shard)
    throw new MeasurementError('Every case skipped itself, so nothing was measured. Give the runner what they need.');
}
