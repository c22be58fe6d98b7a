import type { BenchmarkConfig } from '../config/config.ts';
import { withoutEvents } from '../model/context.ts';
import { someNames } from '../model/doubt.ts';
import { DeadlineReached, MeasurementError } from '../model/errors.ts';
import { counted, formatSpan } from '../model/format.ts';
import { groupBy } from '../model/group-by.ts';
import { caution } from '../model/note.ts';
import type { Benchmark } from '../model/run.ts';
import type { RunContext } from '../subject/run-context.ts';
import { FEWEST_PAIRS } from '../verdict/judge-pairs.ts';
import type { Observations } from '../verdict/observations.ts';
import { allowedOf, type Demand, dueOf, type Job, nextJob, secondsToCome } from './allocator.ts';
import { blockOrder } from './block-order.ts';
import { Log } from './log.ts';
import { METHODS, methodFor } from './methods/methods.ts';
import { planFor } from './plan.ts';
import { Rounds } from './rounds.ts';
import { type Lineup, type Surroundings, Trial } from './trial.ts';
import { lookAtIdleGpus } from './watching-gpus.ts';

/** One without a `unit` is about all of them. */
export type OpenQuestion = Pick<Demand, 'method' | 'lead'> & { unit?: string };

/** Questions about some trials, which all have the same first sides. */
export interface Questions {
  trials: Trial[];
  /** Names the work where the sides take so many short turns that only their total is worth showing. */
  title?: string;
  /** The most time that its answers can lead to. */
  followUpSeconds?: number;
  /** One for each question that more blocks could answer. */
  open?(trial: Trial): OpenQuestion[];
  /** Answers those of a method's open questions that are clear at this share of their error rate. */
  look?(trial: Trial, method: string, share: number): void;
}

/** In seconds. */
export interface Clock {
  now(): number;
  /** Absent when there is none. */
  deadline?: number;
}

function demandsOf(trial: Trial, questions: Questions): Demand[] {
  const { plan, design } = trial;
  if (trial.sides.length === 0) return [];
  // A follow-up, such as a profile, gives no results.
  const owed = (design.method === methodFor(trial.benchmark).name ? METHODS : []).flatMap(({ name, addsToResults }) =>
    trial.blocks(name) === 0 && !trial.misfits.has(name) && addsToResults?.(trial) ? name : [],
  );
  if (trial.hasLostRivals)
    return [...(trial.hasBlockAlone ? [] : [design.method]), ...owed].map((method) => ({
      method,
      blocks: 0,
      nextLook: 1,
      lead: 0,
    }));
  // The benchmark's own results need their blocks, whatever is asked about them.
  const needsOwn = plan.firstLook === undefined || trial.blocks() < plan.fewestBlocks;
  const leads = new Map([...(needsOwn ? [design.method] : []), ...owed].map((method) => [method, 0]));
  // What stands apart waits for the first block, which tells which units there are.
  const isWaiting = (method: string): boolean => trial.blocks() === 0 && plan.apart?.[method] !== undefined;
  for (const [method, { fewestBlocks }] of Object.entries(plan.apart ?? {}))
    if (!isWaiting(method) && trial.blocks(method) < fewestBlocks) leads.set(method, 0);
  const needAll = new Set(leads.keys());
  const open = (questions.open?.(trial) ?? []).filter(({ method }) => !isWaiting(method));
  for (const { method, lead } of open) leads.set(method, Math.max(lead, leads.get(method) ?? 0));
  trial.openUnits.clear();
  for (const [method, own] of groupBy(open, (question) => question.method)) {
    const units = own.flatMap(({ unit }) => unit ?? []);
    if (!needAll.has(method) && units.length === own.length) trial.openUnits.set(method, new Set(units));
  }
  return [...leads].map(([method, lead]) => ({
    method,
    lead,
    blocks: trial.blocks(method),
    nextLook: trial.looks(method).next,
    apart: trial.accountOf(method),
  }));
}

/** One run's measuring. Every question that it asks goes through one loop, and every observation into one log. */
export class Study implements Surroundings {
  readonly context: RunContext;
  readonly now: () => number;
  readonly log = new Log();
  /** Finds the stored runs of some results, which show how much launches differ. */
  recall: ((results: Benchmark[]) => Promise<Observations | undefined>) | undefined;
  readonly #deadline: number;

  constructor(context: RunContext, { now, deadline = Number.POSITIVE_INFINITY }: Clock) {
    this.context = context;
    this.now = now;
    this.#deadline = deadline;
  }

  get secondsLeft(): number {
    return this.#deadline - this.now();
  }

  trialOf(benchmark: BenchmarkConfig, lineup: Lineup, rounds?: number, cases?: string[]): Trial {
    const plan = planFor(benchmark, lineup.sides.length, rounds);
    return new Trial(this, { ...lineup, benchmark, plan, method: methodFor(benchmark).name, cases });
  }

  /** Measures until every question is answered or out of time. A failure stays with its trial. An interrupt is thrown. */
  async pursue(questions: Questions): Promise<void> {
    const { trials, title } = questions;
    const rounds = new Rounds(title ? withoutEvents(this.context, 'step', 'progress') : this.context, this.now);
    try {
      await this.#setUp(trials);
      await lookAtIdleGpus(trials);
      await this.#loop(questions, rounds);
    } catch (error) {
      if (!(error instanceof DeadlineReached)) throw error;
    } finally {
      await rounds.release(trials);
    }
    for (const trial of trials) trial.demands = demandsOf(trial, questions);
    const unfinished = trials.filter((trial) => dueOf(trial).length > 0);
    for (const trial of unfinished) this.#cutShort(trial);
    const text = `The deadline ended the measuring of ${someNames(unfinished.map(({ benchmark }) => benchmark.name))} early. This report gives what was known by then.`;
    if (unfinished.length > 0) this.context.notes.push(caution('deadline', text));
  }

  async #setUp(trials: Trial[]): Promise<void> {
    const sides = trials[0]?.design.sides ?? [];
    for (const side of sides) {
      if (trials.every((trial) => trial.sides.length === 0)) return;
      try {
        await sides.find(({ variant }) => variant.name === side.variant.setUpBy)?.setUp();
        await side.setUp();
      } catch (error) {
        if (!(error instanceof MeasurementError)) throw error;
        for (const trial of trials) trial.failLaunch(side, error.message);
      }
    }
  }

  async #loop(questions: Questions, rounds: Rounds): Promise<void> {
    const { trials, title } = questions;
    const launchOrder = blockOrder(trials[0]?.design.sides ?? [], trials[0]?.design.schedule);
    for (const trial of trials) trial.demands = demandsOf(trial, questions);
    let job = nextJob(trials, this.secondsLeft);
    let needsEstimate = job !== undefined && title !== undefined;
    if (job && title) {
      this.context.onEvent({ type: 'step', text: title });
      this.context.onEvent({ type: 'progress', describe: () => this.#describe(trials) });
    }
    for (; job; job = nextJob(trials, this.secondsLeft)) {
      if (
        needsEstimate &&
        job.tasks.every(({ trial, methods }) => methods.every((method) => trial.blocks(method) > 0))
      ) {
        this.context.onEvent({ type: 'message', text: this.#estimate(questions) });
        needsEstimate = false;
      }
      await this.#take(job, rounds, launchOrder);
      for (const { trial, methods } of job.tasks) {
        const { subject } = trial.design;
        if (subject && trial.fewLaunches()) trial.stored ??= await this.recall?.(trial.results(subject.variant.name));
        for (const method of trial.isComparing ? methods : []) {
          const share = trial.looks(method).take(trial.blocks(method));
          if (share !== undefined) questions.look?.(trial, method, share);
        }
      }
      for (const { trial } of job.tasks) {
        trial.demands = demandsOf(trial, questions);
        if (dueOf(trial).length === 0) await rounds.release([trial]);
      }
    }
  }

  async #take(
    { tasks, blocks, seconds }: Job<Trial>,
    rounds: Rounds,
    launchOrder: () => Lineup['sides'],
  ): Promise<void> {
    const { trial, methods } = tasks[0] as (typeof tasks)[number];
    const setbacks = (): number => trial.failures.size + trial.misfits.size;
    const [endsAt, before] = [this.now() + seconds, setbacks()];
    // A method may take several blocks at once.
    const last = trial.blocks(methods[0]) + blocks;
    for (let left = blocks; left > 0 && trial.blocks(methods[0]) < last; left--) {
      // The subject was watched last. With it first now, a machine that drifts favours neither side.
      const followsRehearsal = trial.rehearsal && trial.blocks() === 0;
      await rounds.take(tasks, !trial.plan.inRounds ? [] : followsRehearsal ? trial.design.sides : launchOrder());
      if (this.now() >= endsAt || setbacks() > before) return;
    }
  }

  /** Too few blocks for any verdict are a failed measurement, so that a run that compared nothing cannot pass. */
  #cutShort(trial: Trial): void {
    trial.isCutShort = true;
    const blocks = Math.min(...allowedOf(trial).map(({ method }) => trial.blocks(method)));
    if (blocks >= (trial.isComparing ? Math.min(FEWEST_PAIRS, trial.plan.fewestBlocks) : 1)) return;
    const when = blocks > 0 ? `after ${counted(blocks, 'pair')}, which can give no verdict` : 'before it was measured';
    for (const side of trial.sides) trial.fail(side, `The deadline came ${when}. Raise --deadline.`);
  }

  #describe(trials: Trial[]): string {
    const blocks = trials.reduce((sum, trial) => sum + trial.blocks(), 0);
    const open = trials.filter((trial) => dueOf(trial).length > 0).length;
    return `${counted(blocks, trials[0]?.design.sides.length === 2 ? 'pair' : 'block')}, ${open} of ${trials.length} still open`;
  }

  #estimate({ trials, followUpSeconds = 0 }: Questions): string {
    const [soonest, latest] = secondsToCome(trials);
    const [least, most] = [soonest, latest + followUpSeconds].map((end) => formatSpan(Math.min(end, this.secondsLeft)));
    return `Estimated time left: ${least === most ? `about ${most}` : `${least} to ${most}, depending on how soon the answers are clear`}.`;
  }
}
