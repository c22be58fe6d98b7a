import type { Amount } from '../../config/config.ts';
import { Recording } from '../../recording/recording.ts';
import type { Target } from '../../subject/target.ts';
import { ProcessScope } from '../../system/process/scope.ts';
import { runPrepare } from '../../system/process/script.ts';
import type { Attempt } from '../load/attempt.ts';
import type { Load, LoadResult, Send } from '../load/load.ts';
import type { Pacer, Workload } from '../workload.ts';
import { ChatClient } from './chat-client.ts';
import { serverNotes } from './checks.ts';
import type { Client } from './client.ts';
import { EmbeddingsClient } from './embeddings-client.ts';
import { failBenchmark } from './input-errors.ts';
import { LlmServer } from './llm-server.ts';
import { openPrompts, type Prompts } from './prompts.ts';
import { Replay } from './replay.ts';
import type { RequestQueue } from './request-queue.ts';
import { requireRoomFor } from './room.ts';
import { ServerApi } from './server-api.ts';
import type { LlmBenchmark } from './settings.ts';

/** For a duration, prompts are made ahead for this many times the last run's pace. */
const PACE_MARGIN = 2;

interface Session {
  server: LlmServer;
  prompts: Prompts;
}

function replayOf({ request }: LlmBenchmark): Replay | undefined {
  try {
    return request.trace && new Replay(request.trace, request);
  } catch (error) {
    return failBenchmark(error);
  }
}

/** Requests or conversations in a closed loop, at a rate, or at the times of a trace. */
export class LlmWorkload implements Workload {
  readonly smallestBurst: Amount;
  readonly #benchmark: LlmBenchmark;
  readonly #target: Target;
  readonly #replay: Replay | undefined;
  readonly #scope: ProcessScope;
  readonly #api: ServerApi;
  readonly #load: Load;
  #session: Session | undefined;
  #jobsPerSecond = 0;
  #inFlight = 0;
  #mostInFlight = 0;
  #requestsEach = 1;

  constructor(benchmark: LlmBenchmark, target: Target) {
    this.smallestBurst = benchmark.amount;
    this.#benchmark = benchmark;
    this.#target = target;
    this.#replay = replayOf(benchmark);
    this.#scope = new ProcessScope(target);
    this.#api = new ServerApi(benchmark, target);
    this.#load = this.#api.load({ ...benchmark, rate: this.#replay?.rate ?? benchmark.rate });
  }

  get finished(): number {
    return this.#load.finished;
  }

  /** The mean number of turns, which a dataset's conversations need not all reach. */
  get requestsEach(): number {
    return this.#requestsEach;
  }

  get wave(): Amount | undefined {
    const { rate, concurrency } = this.#benchmark;
    return rate ? undefined : { iterations: concurrency };
  }

  async warmUp(): Promise<void> {
    const { name, warmup } = this.#benchmark;
    await runPrepare(this.#scope, this.#benchmark);
    const { server, prompts } = await this.#open();
    await prompts.warmUp.reserve(this.#expected(warmup));
    const send = this.#sender(prompts.warmUp, this.#client(server, new Recording(name)));
    const { passed, seconds } = await (this.#replay ? this.#warmUpInTurn(send) : this.#load.warmUp(warmup, send));
    this.#jobsPerSecond = passed && passed / seconds;
  }

  measureInPieces(whole: Amount, pace: Pacer): Promise<Recording[]> {
    return this.measure(whole, undefined, pace);
  }

  async measure(whole: Amount, attempt?: Attempt, pace?: Pacer): Promise<Recording[]> {
    const { name, concurrency, rate, request } = this.#benchmark;
    const { server, prompts } = await this.#open();
    const [queue, replay] = [prompts.measured, this.#replay];
    const recording = new Recording(name);
    const client = this.#client(server, recording);
    const amount = replay?.planned(whole, this.#benchmark) ?? whole;
    recording.details = server.identity;
    await queue.reserve(replay?.within(amount).length ?? this.#expected(amount));
    this.#mostInFlight = 0;
    const result = await this.#api.watch.during(recording, () =>
      this.#load.run(amount, this.#sender(queue, client), { attempt, pace }),
    );
    this.#jobsPerSecond = result.passed / result.seconds;
    if (request.turns > 1) this.#requestsEach = recording.starts.length / result.passed;
    const lever = replay ? 'speed' : rate && concurrency > 1 ? 'rate' : 'concurrency';
    const advice = `Raise "${lever}"${request.api === 'embeddings' ? ' or "inputs"' : ', or use a "cohort"'}.`;
    recording.notes.push(
      ...result.notes,
      ...client.finish(result),
      ...prompts.notes,
      ...(replay?.notes ?? []),
      ...queue.takeNotes(result.seconds * Math.min(concurrency, result.passed)),
      ...serverNotes(server, this.#mostInFlight * request.inputs, server.capacity.slots, advice),
    );
    return [recording];
  }

  async close(): Promise<void> {
    await this.#load.close();
    await this.#scope.close();
  }

  async #open(): Promise<Session> {
    if (this.#session) return this.#session;
    const { request, amount } = this.#benchmark;
    const server = await LlmServer.meet(this.#api, this.#benchmark, this.#target);
    const sizes = this.#replay?.within(amount) ?? request.promptTokens;
    requireRoomFor(server, request, sizes);
    this.#session = { server, prompts: await openPrompts(this.#benchmark, server, this.#target, sizes) };
    return this.#session;
  }

  /** A trace may begin with long pauses, which would warm nothing. */
  async #warmUpInTurn(send: Send): Promise<LoadResult> {
    const load = this.#api.load({ ...this.#benchmark, rate: undefined, concurrency: 1 });
    try {
      return await load.warmUp(this.#benchmark.warmup, send);
    } finally {
      await load.close();
    }
  }

  #expected({ iterations = Number.POSITIVE_INFINITY, seconds }: Amount): number {
    const { rate, concurrency } = this.#benchmark;
    const pace = rate?.perSecond ?? this.#jobsPerSecond;
    if (seconds === undefined || (pace === 0 && Number.isFinite(iterations))) return iterations;
    return Math.min(iterations, Math.ceil(pace * seconds * PACE_MARGIN) + (rate ? 1 : concurrency));
  }

  #client(server: LlmServer, recording: Recording): Client {
    const { request } = this.#benchmark;
    const { secrets } = this.#target;
    return request.api === 'embeddings'
      ? new EmbeddingsClient(server, request, secrets, recording)
      : new ChatClient(server, request, secrets, recording);
  }

  #sender(queue: RequestQueue, client: Client): Send {
    return async (connection, dueAt) => {
      this.#mostInFlight = Math.max(this.#mostInFlight, ++this.#inFlight);
      try {
        await client.send(connection, await queue.take(), dueAt);
      } finally {
        this.#inFlight--;
      }
    };
  }
}
