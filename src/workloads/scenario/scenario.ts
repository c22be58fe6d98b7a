import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pMap from 'p-map';
import { MeasurementError } from '../../model/errors.ts';
import type { Target } from '../../subject/target.ts';
import { transportTo } from '../../subject/transport.ts';
import type { Connection } from '../../system/http/connection.ts';
import { RequestFailure } from '../../system/http/request-failure.ts';
import type { Transport } from '../../system/http/transport.ts';
import type { Send } from '../load/load.ts';
import type { Draws, Phase } from '../template/built-ins.ts';
import type { Values } from '../template/template.ts';
import { ValueSource } from '../template/value-source.ts';
import { choicesOf, choose } from './choices.ts';
import type { PassTally, Timed } from './pass-tally.ts';
import { Routes } from './routes.ts';
import type { ScenarioBenchmark, Step } from './settings.ts';
import { StepSender } from './step-sender.ts';
import { type VirtualUser, VirtualUsers } from './virtual-users.ts';

/** More could overflow the queue of a server that checks passwords slowly. */
const USERS_PREPARED_AT_ONCE = 8;

/** A step of one pass, and the pause after it in seconds. */
interface Turn {
  sender: StepSender;
  pause: number;
}

/** The failure keeps its class, which says whether the client or the server was at fault. */
function inStep(error: unknown, { step }: StepSender, { cookies }: VirtualUser): unknown {
  const { foreignDomain } = cookies;
  const hint = foreignDomain
    ? `. A cookie for ${foreignDomain} was dropped. To keep it, send that name in a "Host" header`
    : '';
  if (error instanceof RequestFailure) error.message = `in the step "${step.name}", ${error.message}${hint}`;
  return error;
}

/** Takes virtual users through the steps, against one target. */
export class Scenario {
  /** Of the first timed step. The load's own connections go there. */
  readonly origin: string;
  readonly transport: Transport | undefined;
  readonly #once: StepSender[];
  readonly #choices: StepSender[][];
  readonly #draws: Record<Phase, Draws>;
  readonly #users: VirtualUsers;
  readonly #routes: Routes;
  readonly #closing = new AbortController();
  readonly #signal: AbortSignal;

  constructor(benchmark: ScenarioBenchmark, target: Target) {
    const { plans, table } = benchmark.inputs();
    const links = new Set([...plans.values()].flatMap(({ link }) => link ?? []));
    const senders = [...plans].map(([step, plan]) => new StepSender(step, plan, target, links));
    const names = [...plans.values()].flatMap(({ uses }) => uses.map(({ name }) => name));
    const saved = new Set(benchmark.steps.flatMap(({ saves }) => saves.map(([name]) => name)));
    const source = new ValueSource(benchmark.name, names, table, target);
    const origins = [...new Set(senders.map(({ origin }) => origin))];
    const transports = new Map(origins.map((origin) => [origin, transportTo(origin, target, benchmark.transport)]));
    this.#once = senders.filter(({ step }) => step.isOnce);
    this.#choices = choicesOf(senders.filter(({ step }) => !step.isOnce));
    this.origin = this.#choices[0]?.[0]?.origin as string;
    this.transport = transports.get(this.origin);
    const drawsOf = (phase: Phase): Draws => source.draws(phase, saved);
    this.#draws = { once: drawsOf('once'), 'warm-up': drawsOf('warm-up'), measured: drawsOf('measured') };
    this.#users = new VirtualUsers(benchmark, source, target.secrets);
    this.#signal = AbortSignal.any([target.signal, this.#closing.signal]);
    setMaxListeners(0, this.#signal);
    this.#routes = new Routes(transports, benchmark.timeout, this.#signal);
  }

  /** Runs the steps with `once` for the regular users. Throws a `MeasurementError`. */
  async prepareUsers(): Promise<void> {
    const prepare = async (user: VirtualUser): Promise<void> => {
      try {
        await this.#prepare(user);
      } catch (error) {
        this.#signal.throwIfAborted();
        if (!(error instanceof RequestFailure)) throw error;
        throw new MeasurementError(`Virtual user ${user.number} could not start: ${error.message}.`);
      }
    };
    await pMap(this.#users.regular, prepare, { concurrency: USERS_PREPARED_AT_ONCE });
  }

  /** Each call of the result makes one pass. Without a tally, nothing is recorded. */
  sender(phase: Phase, tally?: PassTally): Send {
    const draws = this.#draws[phase];
    return async (connection, dueAt) => {
      const user = this.#users.take(connection, draws.count);
      // All that is left to chance is drawn before the first wait, so the Nth pass is the same on every side.
      const drawn: Values = user.isReady ? user.values : new Map();
      draws.drawInto(drawn);
      const turns = this.#choices.map((group) => turnOf(choose(group, draws.random), draws.random));
      try {
        const untimed = user.isReady ? 0 : await this.#prepareLate(user, drawn);
        await this.#pass(user, turns, connection, dueAt && dueAt + untimed, tally);
      } finally {
        this.#users.giveBack(user);
      }
    };
  }

  /** Ends the pauses, and the requests that are not on the load's own connections. */
  close(): void {
    this.#closing.abort();
  }

  async #prepare(user: VirtualUser): Promise<void> {
    this.#draws.once.drawInto(user.values);
    try {
      for (const sender of this.#once) {
        await sender.send(this.#routes.to(sender.origin, user), user).catch((error) => {
          throw inStep(error, sender, user);
        });
      }
      user.isReady = true;
    } finally {
      this.#routes.release(user);
    }
  }

  /** For an extra user, whose first pass is already due. Gives the milliseconds that it took. */
  async #prepareLate(user: VirtualUser, drawn: Values): Promise<number> {
    const startedAt = performance.now();
    await this.#prepare(user);
    for (const [name, value] of drawn) user.values.set(name, value);
    return performance.now() - startedAt;
  }

  async #pass(user: VirtualUser, turns: Turn[], own: Connection, dueAt?: number, tally?: PassTally): Promise<void> {
    const steps = new Map<Step, Timed>();
    for (const { sender, pause } of turns) {
      const connection = sender.origin === this.origin ? own : this.#routes.to(sender.origin, own);
      try {
        const exchange = await sender.send(connection, user);
        const from = (steps.size === 0 && dueAt) || exchange.startedAt;
        steps.set(sender.step, { exchange, from, connectSeconds: tally && connection.takeConnectSeconds() });
      } catch (error) {
        if (error instanceof RequestFailure) tally?.failStep(sender.step, error.message);
        tally?.addPass(steps, false);
        throw inStep(error, sender, user);
      }
      if (pause > 0) await sleep(pause * 1000, undefined, { signal: this.#signal });
    }
    tally?.addPass(steps, true);
  }
}

function turnOf(sender: StepSender, random: () => number): Turn {
  const { think } = sender.step;
  return { sender, pause: think ? think[0] + random() * (think[1] - think[0]) : 0 };
}
