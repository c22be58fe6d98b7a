import type { Amount, BenchmarkConfig } from '../config/config.ts';
import type { AskedAnswers } from '../model/answers.ts';
import { MeasurementError } from '../model/errors.ts';
import { groupBy } from '../model/group-by.ts';
import type { Benchmark } from '../model/run.ts';
import type { RunContext } from '../subject/run-context.ts';
import type { Server } from '../subject/server/server.ts';
import type { ServerSlot } from '../subject/server/slot.ts';
import type { Target } from '../subject/target.ts';
import { FEWEST_PAIRS, type FewLaunches, type Pair, type VariantPair } from '../verdict/judge-pairs.ts';
import type { Observations } from '../verdict/observations.ts';
import type { Claim, Demand } from './allocator.ts';
import { blockOrder, type Schedule } from './block-order.ts';
import type { Log, Observation } from './log.ts';
import { Looks } from './looks.ts';
import { costlySeconds, type Limits, mayTakeFewLaunches, type Plan, withFewLaunches } from './plan.ts';
import { failedResults, resultsOf, summaryOf } from './results.ts';
import type { Recordings, Side } from './side.ts';
import { Spoilage, spoiltIn } from './spoilage.ts';

/** Why a method cannot measure a benchmark. */
export interface Misfit {
  /** Completes "because". */
  reason: string;
  /** Whether no other method can measure its gate either. */
  isUnmeasurable?: boolean;
}

/** What the trials of one study share. */
export interface Surroundings {
  context: RunContext;
  /** In seconds. */
  now(): number;
  log: Log;
  /** Until the deadline. */
  secondsLeft: number;
}

export interface Lineup {
  /** They are set up in this order. */
  sides: Side[];
  /** The side under test, if there is one. A benchmark that fails on it is not measured on the others. */
  subject?: Side;
  schedule?: Schedule;
  /** The same benchmarks, in the launches that were watched. */
  rehearsals?: Trial[];
}

export interface Design<Task = unknown> extends Lineup {
  benchmark: BenchmarkConfig;
  plan: Plan;
  /** The one that gives the benchmark's own results. Others may join it for single gates. */
  method: string;
  /** The only units to run, for a suite that can leave out its others. */
  cases?: string[];
  /** Whatever else its method needs. */
  task?: Task;
}

/** One benchmark of the config on some sides, measured in blocks that are all taken alike. */
export class Trial<Task = unknown> implements Claim {
  readonly design: Design<Task>;
  readonly benchmark: BenchmarkConfig;
  plan: Plan;
  readonly study: Surroundings;
  /** By the method. */
  readonly misfits = new Map<string, Misfit>();
  /** The first failure on each side, by its name. */
  readonly failures = new Map<string, MeasurementError>();
  /** By the name of each side that was asked again. Nothing where that failed. */
  readonly answers = new Map<string, AskedAnswers | undefined>();
  /** The side that could not be set up or kept running. */
  launchFailure: { side: string; error: string } | undefined;
  /** Whether the deadline took blocks from it. */
  isCutShort = false;
  /** Whether its last side has had its block, since it lost its rivals. */
  hasBlockAlone = false;
  demands: Demand[] = [];
  /** By the method, the units that its open questions are about. A method that needs all is absent. */
  readonly openUnits = new Map<string, Set<string>>();
  /** The cases that its suite has, also those that are not measured. */
  readonly offered = new Set<string>();
  seconds = 0;
  /** What slow launches took beyond their share of the budget. */
  loadingSeconds = 0;
  /** The part of `seconds` that later blocks will not take again. */
  oneOffSeconds = 0;
  /** The earlier runs of its results, once costly launches have called for them. */
  stored: Observations | undefined;
  /** How long a launch takes, where that is costly. */
  costlySeconds: number | undefined;
  #hasMetServers = false;
  /** The sides that have had a launch which was not costly. */
  readonly #quick = new Set<Side>();
  readonly spoilage: Spoilage;
  readonly #active: Set<Side>;
  readonly #counts = new Map<string, number>();
  readonly #secondsApart = new Map<string, number>();
  readonly #looks = new Map<string, Looks>();
  readonly #orders = new Map<string, () => Side[]>();
  readonly #results = new Map<string, Benchmark[]>();

  constructor(study: Surroundings, design: Design<Task>) {
    this.study = study;
    this.design = design;
    this.benchmark = design.benchmark;
    this.plan = design.plan;
    this.spoilage = new Spoilage(design.benchmark.budget);
    this.#active = new Set(design.sides);
    for (const { variant } of design.sides) study.log.claim(this, variant.name, design.benchmark.name);
  }

  /** Those that are still measured. */
  get sides(): Side[] {
    return [...this.#active];
  }

  /** False also once all sides but one have failed. */
  get isComparing(): boolean {
    return this.#active.size > 1;
  }

  /** Its last side needs one more block for its numbers, and has nothing to be compared with. */
  get hasLostRivals(): boolean {
    return this.#active.size === 1 && this.design.sides.length > 1;
  }

  get secondsPerBlock(): number {
    const blocks = Math.max(0, ...[...this.#counts].map(([method, count]) => (this.plan.apart?.[method] ? 0 : count)));
    return blocks && (this.seconds - this.oneOffSeconds + this.loadingSeconds) / blocks;
  }

  /** Present while costly launches have given too few pairs for the usual rules. */
  fewLaunches(method: string = this.design.method): FewLaunches | undefined {
    const { plan, costlySeconds: seconds = 0, stored } = this;
    return plan.hasFewLaunches && !plan.apart?.[method] && this.blocks(method) < FEWEST_PAIRS
      ? { seconds, stored, areExclusive: this.design.sides.some(({ variant }) => variant.launch.server?.exclusive) }
      : undefined;
  }

  /** Its twin in the watched launches, if that has a block and the block counts. */
  get rehearsal(): Trial | undefined {
    const twin = this.design.rehearsals?.find(({ benchmark }) => benchmark === this.benchmark);
    return twin?.failures.size === 0 && twin.blocks() > 0 ? twin : undefined;
  }

  /** The first servers that are warm decide for all whether a launch is costly. */
  meetServers(slots: Map<Side, ServerSlot>): void {
    for (const [side, { server }] of slots)
      if (server && costlySeconds(side.variant, server) === undefined) this.#quick.add(side);
    if (this.#hasMetServers || !this.benchmark.usesServer) return;
    this.#hasMetServers = true;
    const seconds = [...slots].flatMap(([{ variant }, { server }]) => costlySeconds(variant, server) ?? []);
    if (seconds.length === 0) return;
    this.costlySeconds = Math.max(...seconds);
    if (!this.isComparing || !mayTakeFewLaunches(this.plan)) return;
    this.plan = withFewLaunches(this.plan, this.rehearsal ? 1 : 0);
    this.#looks.clear();
  }

  /** A busy machine or a cold cache can slow one launch. The usual rules see more, so they return if nothing is judged yet. */
  #reconsiderCost(): void {
    const { plan, method } = this.design;
    if (!this.plan.hasFewLaunches || plan.mostBlocks !== undefined || this.looks(method).remainingShare < 1) return;
    if (!this.sides.every((side) => this.#quick.has(side))) return;
    [this.plan, this.costlySeconds] = [plan, undefined];
    this.#looks.clear();
  }

  blocks(method: string = this.design.method): number {
    return this.#counts.get(method) ?? 0;
  }

  isOpen(unit: string, method: string = this.design.method): boolean {
    return this.openUnits.get(method)?.has(unit) ?? true;
  }

  looks(method: string): Looks {
    const { firstLook, spending } = this.plan.apart?.[method] ?? this.plan;
    const looks = this.#looks.get(method) ?? new Looks(firstLook, spending);
    this.#looks.set(method, looks);
    return looks;
  }

  /** A method that stands apart leaves the others their budget. */
  charge(method: string, seconds: number): void {
    if (this.plan.apart?.[method]) this.#secondsApart.set(method, (this.#secondsApart.get(method) ?? 0) + seconds);
    else this.seconds += seconds;
  }

  accountOf(method: string): { plan: Limits; seconds: number } | undefined {
    const plan = this.plan.apart?.[method];
    return plan && { plan, seconds: this.#secondsApart.get(method) ?? 0 };
  }

  /** How much each side does in a method's next block, when that many `methods` share it. */
  amountFor(method: string, methods: number): Amount {
    return this.isComparing ? this.plan.amountAfter(this.blocks(method), methods) : this.benchmark.amount;
  }

  /** Each `purpose` has a sequence of orders of its own. */
  nextOrder(purpose: string): Side[] {
    const { sides, schedule } = this.design;
    const next = this.#orders.get(purpose) ?? blockOrder(sides, schedule, this.benchmark.name, purpose);
    this.#orders.set(purpose, next);
    return next().filter((side) => this.#active.has(side));
  }

  targetOn(side: Side, server?: Server): Target {
    return { ...side.targetFor(side.versionOf(this.benchmark), server), cases: this.design.cases };
  }

  /** Recordings that lack a side, as when another's failure cut them short, make no block. Neither do spoilt ones. */
  add(method: string, recordings: Recordings): void {
    const { sides, isComparing, hasLostRivals, benchmark } = this;
    if (sides.length === 0 || !sides.every((side) => recordings.has(side))) return;
    const { log, context } = this.study;
    const block = this.blocks(method);
    const spoilt = spoiltIn(recordings);
    if (spoilt !== undefined) {
      const failure = this.spoilage.addSpoilt(method, spoilt, this.study.now());
      this.#results.clear();
      // With enough good blocks, the budget ends the measuring as usual.
      const isStuck = block < this.plan.fewestBlocks || this.plan.mostSeconds === undefined;
      if (failure !== undefined && isStuck) for (const side of sides) this.fail(side, failure);
      return;
    }
    this.spoilage.addGood(method);
    this.#counts.set(method, block + 1);
    this.#results.clear();
    for (const side of sides) {
      const { name } = side.variant;
      for (const [unit, own] of groupBy(recordings.get(side) ?? [], (recording) => recording.name)) {
        const owner = log.claim(this, name, unit);
        if (owner !== undefined)
          this.fail(
            side,
            `Its result "${unit}" has a name that belongs to "${owner}". Set "prefix" to tell them apart.`,
          );
        const paired = own.filter(({ role }) => role !== 'value');
        const summary =
          isComparing && paired.length > 0 ? summaryOf(benchmark, unit, paired, context.secrets) : undefined;
        const turns =
          paired[0]?.turn === undefined
            ? undefined
            : [...groupBy(paired, ({ turn }) => String(turn)).values()].map((each) =>
                summaryOf(benchmark, unit, each, context.secrets),
              );
        log.add(this, { unit, method, block, side: name, recordings: own, summary, turns });
      }
    }
    if (hasLostRivals && method === this.design.method) this.hasBlockAlone = true;
    this.#reconsiderCost();
  }

  /** The benchmark failed on one side, and has no numbers there. The others go on, unless that was the subject. */
  fail(side: Side, error: string | MeasurementError): void {
    const { name } = side.variant;
    if (!this.failures.has(name))
      this.failures.set(name, typeof error === 'string' ? new MeasurementError(error) : error);
    this.#results.clear();
    if (side === this.design.subject) this.#active.clear();
    else this.#active.delete(side);
  }

  /** A side could not be set up or kept running. That fails the subject too, which would otherwise pass as `new`. */
  failLaunch(side: Side, error: string): void {
    const { name, title, mayNotLaunch, advice } = side.variant;
    this.launchFailure ??= { side: name, error };
    const subject = mayNotLaunch ? side : (this.design.subject ?? side);
    const cause = subject === side ? error : `On ${title}: ${error}`;
    this.fail(subject, advice ? `${cause}\n${advice}` : cause);
  }

  /** By the unit. There are none on a side that failed. */
  observations(side: string): Map<string, Observation[]> {
    return this.failures.has(side) ? new Map() : this.study.log.unitsOf(this, side);
  }

  /** One for each unit, over all blocks. */
  results(side: string): Benchmark[] {
    const [failure, { secrets }] = [this.failures.get(side), this.study.context];
    const results =
      this.#results.get(side) ??
      (failure
        ? failedResults(this.benchmark, secrets.scrub(failure.message))
        : resultsOf(this.benchmark, this.observations(side), secrets, [...this.offered]));
    if (!failure && !this.#results.has(side)) results.at(-1)?.notes.push(...this.spoilage.notes);
    this.#results.set(side, results);
    return results;
  }

  pairs(unit: string, method: string, sides: VariantPair): Pair[] {
    const [bases = [], heads = []] = sides.map((side) => this.observations(side).get(unit));
    const byBlock: (Observation | undefined)[] = [];
    for (const each of bases) if (each.method === method) byBlock[each.block] = each;
    const pairs: Pair[] = [];
    for (const { method: own, block, summary: head, turns } of heads) {
      const other = byBlock[block];
      if (own !== method || !other?.summary || !head) continue;
      const paired = turns?.flatMap((head, at) => (other.turns?.[at] ? { base: other.turns[at], head } : []));
      pairs.push({ base: other.summary, head, turns: paired });
    }
    const watched =
      this.fewLaunches(method) && pairs.length > 0 ? this.rehearsal?.pairs(unit, method, sides) : undefined;
    return watched ? [...watched.map((pair) => ({ ...pair, wasWatched: true })), ...pairs] : pairs;
  }
}

export function resultsOn(trials: Trial[], side: string): Benchmark[] {
  return trials.flatMap((trial) => trial.results(side));
}
