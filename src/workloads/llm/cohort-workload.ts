import { setTimeout as sleep } from 'node:timers/promises';
import type { Amount } from '../../config/config.ts';
import type { CohortPlan } from '../../model/cohort.ts';
import { MeasurementError } from '../../model/errors.ts';
import { counted } from '../../model/format.ts';
import { caution, info } from '../../model/note.ts';
import { Recording } from '../../recording/recording.ts';
import type { Target } from '../../subject/target.ts';
import { secondsSince } from '../../system/clock.ts';
import { RequestFailure } from '../../system/http/request-failure.ts';
import { ProcessScope } from '../../system/process/scope.ts';
import { runPrepare } from '../../system/process/script.ts';
import { droppedNote, type LoadResult } from '../load/load.ts';
import { allowance, type Workload } from '../workload.ts';
import { AnswerTally } from './answer-tally.ts';
import { CacheTally } from './cache-tally.ts';
import { requireLength, serverNotes } from './checks.ts';
import { planCohort } from './cohort-plan.ts';
import { requireWholePrompt } from './cut-prompts.ts';
import { requireExpected } from './expectation.ts';
import type { Question } from './job.ts';
import { keepAnswers } from './keep-answers.ts';
import { LlmServer } from './llm-server.ts';
import { COHORT_METRICS } from './metrics.ts';
import { openPrompts, type Prompts } from './prompts.ts';
import type { RequestQueue } from './request-queue.ts';
import { ServerApi } from './server-api.ts';
import type { LlmBenchmark } from './settings.ts';
import type { Answer } from './stream-reader.ts';

/** A server may still count our own last requests for a moment. */
const SETTLING_SECONDS = 1;
const SETTLING_POLL_MS = 50;

interface Session {
  server: LlmServer;
  plan: CohortPlan;
  prompts: Prompts;
}

/** False where the server cannot tell. */
async function requireIdle(server: LlmServer): Promise<boolean> {
  const startedAt = performance.now();
  for (;;) {
    const isBusy = await server.isBusy();
    if (!isBusy) return isBusy === false;
    if (secondsSince(startedAt) > SETTLING_SECONDS) {
      throw new MeasurementError(
        'The server is busy with other requests, which would share its slots with the cohort. Wait for them to end, or give the benchmark a server of its own.',
      );
    }
    await sleep(SETTLING_POLL_MS);
  }
}

function requireExact({ usage, ttft, hidesTtft }: Answer, { promptTokens }: CohortPlan): void {
  if (!usage)
    throw new RequestFailure(
      'the server reported no usage, so its token counts cannot be checked. Upgrade it, or use "concurrency" instead',
    );
  if (usage.prompt !== promptTokens) {
    throw new RequestFailure(
      `the server counted ${counted(usage.prompt, 'prompt token')} instead of ${promptTokens}. Use "api: completions", which adds no chat template`,
    );
  }
  if (hidesTtft) throw new RequestFailure('the server did not show when it made the first token');
  if (ttft === undefined) throw new RequestFailure('no output was streamed, so it has no first-token time');
}

/** Jobs of one size, released together. An iteration is a whole cohort. */
export class CohortWorkload implements Workload {
  finished = 0;
  readonly smallestBurst: Amount = { iterations: 1 };
  readonly #benchmark: LlmBenchmark;
  readonly #target: Target;
  readonly #scope: ProcessScope;
  readonly #api: ServerApi;
  #session: Session | undefined;

  constructor(benchmark: LlmBenchmark, target: Target) {
    this.#benchmark = benchmark;
    this.#target = target;
    this.#scope = new ProcessScope(target);
    this.#api = new ServerApi(benchmark, target);
  }

  get requestsEach(): number | undefined {
    return this.#session?.plan.jobs;
  }

  async warmUp(): Promise<void> {
    const { warmup } = this.#benchmark;
    await runPrepare(this.#scope, this.#benchmark);
    const session = await this.#open();
    for (const more = allowance(warmup); more(); ) await this.#release(session, session.prompts.warmUp);
  }

  async measure(amount: Amount): Promise<Recording[]> {
    const { name, request } = this.#benchmark;
    const session = await this.#open();
    const { server, plan, prompts } = session;
    const recording = new Recording(name);
    const series = recording.open(COHORT_METRICS);
    const cache = new CacheTally(server, request, series);
    recording.details = { ...plan, ...server.identity, bansEnd: server.dialect.forceLength !== undefined };
    const finishedBefore = this.finished;
    await this.#api.watch.during(recording, async () => {
      for (const more = allowance(amount); more(); ) {
        const tally = new AnswerTally(series, request);
        let lastEnd = 0;
        const result = await this.#release(session, prompts.measured, (question, answer) => {
          const number = recording.addRequest(answer.startedAt);
          tally.add(answer, number);
          cache.add(question, answer, 1, number);
          keepAnswers(recording, request, question, answer.output);
          lastEnd = Math.max(lastEnd, answer.latency);
        });
        series.cohort_latency.push(lastEnd);
        series.jobs_per_hour.push((plan.jobs / result.seconds) * 3600);
        recording.notes.push(...result.notes, ...tally.finish(result));
      }
    });
    const { iterations, seconds: cap } = amount;
    if (iterations !== undefined && cap !== undefined) {
      const dropped = (iterations - (this.finished - finishedBefore)) * plan.jobs;
      series.dropped.push(dropped);
      if (dropped > 0) recording.notes.push(droppedNote(dropped, iterations * plan.jobs, cap));
    }
    const doubt = this.#doubt(server);
    if (doubt) recording.notes.push(caution('capacity-in-doubt', doubt));
    if (plan.slots > (server.capacity.slots ?? plan.slots)) {
      const text = `"cohort.slots" is ${plan.slots} and the server says ${server.capacity.slots}, so it is taken for a router in front of several replicas. If it is none, remove "slots".`;
      recording.notes.push(caution('slots-stated', text));
    }
    recording.notes.push(...cache.finish(), ...serverNotes(server, plan.jobs, plan.slots, 'Raise "cohort.jobs".'));
    return [recording];
  }

  close(): Promise<void> {
    return this.#scope.close();
  }

  async #open(): Promise<Session> {
    if (this.#session) return this.#session;
    const server = await LlmServer.meet(this.#api, this.#benchmark, this.#target);
    const plan = planCohort(this.#benchmark, server);
    // Sizing the prompts may take a request, which would wait behind the others.
    await requireIdle(server);
    const prompts = await openPrompts(this.#benchmark, server, this.#target, plan.promptTokens);
    if (!prompts.isCounted) {
      throw new MeasurementError(
        'A cohort needs prompts of one exact size, and the server did not tokenize. Check "server.dialect" and "llm.api-key".',
      );
    }
    this.#session = { server, plan, prompts };
    return this.#session;
  }

  #doubt({ capacity }: LlmServer): string | undefined {
    return this.#benchmark.cohort?.context === undefined ? capacity.doubt : undefined;
  }

  async #release(
    { server, plan }: Session,
    queue: RequestQueue,
    record?: (question: Question, answer: Answer) => void,
  ): Promise<LoadResult> {
    const { request, timeout } = this.#benchmark;
    const { secrets, signal } = this.#target;
    await queue.reserve(plan.jobs, Number.POSITIVE_INFINITY);
    const isIdle = await requireIdle(server);
    const load = this.#api.load({ concurrency: plan.jobs, allowedFailures: 0, timeout });
    const failure =
      (step: string) =>
      (error: unknown): never => {
        signal.throwIfAborted();
        if (!(error instanceof RequestFailure || error instanceof MeasurementError)) throw error;
        const cause = `The cohort failed, and its other jobs were cancelled. ${step}: ${error.message.replace(/\.$/, '')}.`;
        throw new MeasurementError([cause, this.#doubt(server)].join(' ').trim());
      };
    try {
      await load.open().catch(failure('A job could not connect'));
      const releasedAt = performance.now();
      let started = 0;
      const result = await load.run({ iterations: plan.jobs }, async (connection) => {
        const fail = failure(`Job ${++started} of ${plan.jobs}`);
        try {
          const prepared = await queue.take();
          const answer = await server.answer(connection, prepared.job, prepared.request, releasedAt);
          requireWholePrompt(server, prepared.job, answer.usage?.prompt);
          requireLength(answer, prepared.job, request, server);
          requireExact(answer, plan);
          requireExpected(answer.text, request.expect, secrets);
          record?.(prepared.job, answer);
        } catch (error) {
          fail(error);
        }
      });
      this.finished++;
      if (!isIdle)
        result.notes.push(
          info(
            'idleness-unknown',
            'The server does not tell whether it is idle, so other requests may have shared it.',
          ),
        );
      return result;
    } finally {
      await load.close();
    }
  }
}
