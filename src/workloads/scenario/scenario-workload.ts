import type { Amount } from '../../config/config.ts';
import { MetricsWatch } from '../../probes/metrics-watch.ts';
import type { Recording } from '../../recording/recording.ts';
import type { Target } from '../../subject/target.ts';
import { ProcessScope } from '../../system/process/scope.ts';
import { runPrepare } from '../../system/process/script.ts';
import type { Attempt } from '../load/attempt.ts';
import { Load } from '../load/load.ts';
import type { Pacer, Workload } from '../workload.ts';
import { PassTally } from './pass-tally.ts';
import { Scenario } from './scenario.ts';
import type { ScenarioBenchmark } from './settings.ts';

/** What the load counts as one request is a whole pass. */
export class ScenarioWorkload implements Workload {
  readonly smallestBurst: Amount;
  readonly wave: Amount | undefined;
  readonly #benchmark: ScenarioBenchmark;
  readonly #scenario: Scenario;
  readonly #scope: ProcessScope;
  readonly #load: Load;
  readonly #watch: MetricsWatch;

  constructor(benchmark: ScenarioBenchmark, target: Target) {
    const { rate, amount, concurrency, steps } = benchmark;
    // Short turns would start all users at the same moment, which their pauses are there to prevent.
    const needsWholeTurns = rate !== undefined || steps.some(({ think }) => think);
    this.smallestBurst = needsWholeTurns ? amount : { iterations: 10 * concurrency };
    this.wave = needsWholeTurns ? undefined : { iterations: concurrency };
    this.#benchmark = benchmark;
    this.#watch = new MetricsWatch(target.server?.metrics, target);
    this.#scenario = new Scenario(benchmark, target);
    this.#scope = new ProcessScope(target);
    const { origin, transport } = this.#scenario;
    this.#load = new Load(origin, benchmark, target.signal, { transport, nouns: ['pass', 'passes'] });
  }

  get finished(): number {
    return this.#load.finished;
  }

  async warmUp(amount: Amount = this.#benchmark.warmup): Promise<void> {
    await runPrepare(this.#scope, this.#benchmark);
    await this.#scenario.prepareUsers();
    await this.warmUpInBursts(amount);
  }

  warmUpInBursts(whole: Amount, pace?: Pacer): Promise<number> {
    return this.#load.timeWarmUp(whole, this.#scenario.sender('warm-up'), pace);
  }

  measure(amount: Amount, attempt?: Attempt): Promise<Recording[]> {
    return this.measureInBursts(amount, undefined, attempt);
  }

  async measureInBursts(whole: Amount, pace?: Pacer, attempt?: Attempt): Promise<Recording[]> {
    const tally = new PassTally(this.#benchmark.name, this.#benchmark.steps);
    const send = this.#scenario.sender('measured', tally);
    const result = await this.#watch.during(
      tally.whole,
      () => this.#load.run(whole, send, { pace, attempt }),
      () => this.#load.sendOne(this.#scenario.sender('warm-up')),
    );
    return tally.finish(result);
  }

  async close(): Promise<void> {
    this.#scenario.close();
    await this.#load.close();
    await this.#scope.close();
  }
}
