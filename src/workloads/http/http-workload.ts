import type { Amount } from '../../config/config.ts';
import { MetricsWatch } from '../../probes/metrics-watch.ts';
import { Recording } from '../../recording/recording.ts';
import type { Target } from '../../subject/target.ts';
import { transportTo } from '../../subject/transport.ts';
import { secondsBetween } from '../../system/clock.ts';
import type { Connection, Request } from '../../system/http/connection.ts';
import type { Exchange } from '../../system/http/exchange.ts';
import { ProcessScope } from '../../system/process/scope.ts';
import { runPrepare } from '../../system/process/script.ts';
import type { Attempt } from '../load/attempt.ts';
import { Load, type Send } from '../load/load.ts';
import type { Draws } from '../template/built-ins.ts';
import type { DataTable } from '../template/data-file.ts';
import type { Inputs } from '../template/input-file.ts';
import { ValueSource } from '../template/value-source.ts';
import type { Pacer, Workload } from '../workload.ts';
import { type Scrubber, scrubberFor } from './excerpt.ts';
import { RequestMaker } from './request-maker.ts';
import type { RequestPlan } from './request-plan.ts';
import { type Expectation, ResponseCheck } from './response-check.ts';
import { HTTP_METRICS, type HttpRequest, type SendingBenchmark } from './settings.ts';

export interface HttpBenchmark extends SendingBenchmark {
  request: HttpRequest;
  inputs: Inputs<{ plan: RequestPlan; table?: DataTable }>;
}

interface Prepared {
  request: Request;
  expectation: Expectation;
  scrubber: Scrubber;
}

type Recorder = (exchange: Exchange, connection: Connection, bodyBytes: number, dueAt?: number) => void;

export class HttpWorkload implements Workload {
  readonly #benchmark: HttpBenchmark;
  readonly #scope: ProcessScope;
  readonly #maker: RequestMaker;
  readonly #source: ValueSource;
  readonly #unmeasured: Draws;
  readonly #measured: Draws;
  readonly #load: Load;
  readonly #watch: MetricsWatch;

  constructor(benchmark: HttpBenchmark, target: Target) {
    const { plan, table } = benchmark.inputs();
    const names = plan.uses.map(({ name }) => name);
    this.#benchmark = benchmark;
    this.#maker = new RequestMaker(plan, target);
    this.#source = new ValueSource(benchmark.name, names, table, target);
    this.#unmeasured = this.#source.draws('warm-up');
    this.#measured = this.#source.draws('measured');
    const { origin } = this.#maker;
    const transport = transportTo(origin, target, benchmark.transport);
    this.#watch = new MetricsWatch(target.server?.metrics, target);
    this.#scope = new ProcessScope(target);
    this.#load = new Load(origin, benchmark, target.signal, { transport });
  }

  get finished(): number {
    return this.#load.finished;
  }

  get smallestBurst(): Amount {
    const { rate, amount, concurrency } = this.#benchmark;
    return rate ? amount : { iterations: 10 * concurrency };
  }

  get wave(): Amount | undefined {
    const { rate, concurrency } = this.#benchmark;
    return rate ? undefined : { iterations: concurrency };
  }

  async warmUp(amount: Amount = this.#benchmark.warmup): Promise<void> {
    await runPrepare(this.#scope, this.#benchmark);
    await this.warmUpInBursts(amount);
  }

  warmUpInBursts(whole: Amount, pace?: Pacer): Promise<number> {
    const send = this.#sender(this.#unmeasured, () => {});
    return this.#load.timeWarmUp(whole, send, pace);
  }

  measure(amount: Amount, attempt?: Attempt): Promise<Recording[]> {
    return this.measureInBursts(amount, undefined, attempt);
  }

  async measureInBursts(whole: Amount, pace?: Pacer, attempt?: Attempt): Promise<Recording[]> {
    const recording = new Recording(this.#benchmark.name);
    const series = recording.open(HTTP_METRICS);
    let headerBytes = 0;
    const send = this.#sender(this.#measured, (exchange, connection, bodyBytes, dueAt) => {
      const { startedAt, sentAt, firstByteAt, endedAt, bytesSent, bytesReceived } = exchange;
      const request = recording.addRequest(dueAt ?? startedAt);
      series.latency.push(secondsBetween(dueAt ?? startedAt, endedAt), request);
      series.ttfb.push(secondsBetween(dueAt ?? startedAt, firstByteAt), request);
      series.send.push(secondsBetween(startedAt, sentAt), request);
      series.bytes_sent.push(bytesSent, request);
      series.bytes_received.push(bytesReceived, request);
      headerBytes += bytesReceived - bodyBytes;
      const connectSeconds = connection.takeConnectSeconds();
      if (connectSeconds !== undefined) series.connect.push(connectSeconds, request);
    });
    const result = await this.#watch.during(
      recording,
      () => this.#load.run(whole, send, { pace, attempt }),
      () => this.#load.sendOne(this.#sender(this.#unmeasured, () => {})),
    );
    if (result.dropped !== undefined) series.dropped.push(result.dropped);
    series.throughput.push(result.passed / result.seconds);
    series.checks.push(result.passedShare);
    recording.details = { ...recording.details, headerBytes: Math.round(headerBytes / (result.passed || 1)) };
    recording.notes.push(...result.notes);
    return [recording];
  }

  async close(): Promise<void> {
    await this.#load.close();
    await this.#scope.close();
  }

  /** Only a response that passes its checks is recorded. */
  #sender(draws: Draws, record: Recorder): Send {
    const fixed = this.#benchmark.data ? undefined : this.#nextRow(draws);
    return async (connection, dueAt) => {
      const { request, expectation, scrubber } = fixed ?? this.#nextRow(draws);
      const check = new ResponseCheck(expectation);
      const exchange = await connection.exchange(request, check);
      const decompressing = check.verify(scrubber);
      if (decompressing) await decompressing;
      record(exchange, connection, check.bodyBytes, dueAt);
    };
  }

  /** The warm-up takes the rows from the last one back, so that it fills no cache for the first measured ones. */
  #nextRow(draws: Draws): Prepared {
    const values = this.#source.row(draws === this.#measured ? draws.count : -1 - draws.count);
    draws.drawInto(values);
    const scrubber = scrubberFor(this.#scope.options.secrets, values);
    return { request: this.#maker.request(values), expectation: this.#maker.expectation(values), scrubber };
  }
}
