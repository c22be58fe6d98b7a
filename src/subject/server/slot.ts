import { MeasurementError } from '../../model/errors.ts';
import { caution } from '../../model/note.ts';
import type { AdjustLaunch, Checkout } from '../checkout.ts';
import type { RunContext } from '../run-context.ts';
import type { StartUp } from '../target.ts';
import type { Server } from './server.ts';

type Launcher = Pick<Checkout, 'newServer' | 'explainWait'>;

/** Holds a checkout's running server, and replaces it after a benchmark has broken it. */
export class ServerSlot {
  /** Present while it is ready. */
  server: Server | undefined;
  /** Why the server did not start. It is not tried again. */
  failure: string | undefined;
  /** One for each launch so far. */
  readonly startUps: StartUp[] = [];
  readonly #context: RunContext;
  readonly #checkout: Launcher;
  readonly #adjust: AdjustLaunch | undefined;

  constructor(context: RunContext, checkout: Launcher, adjust?: AdjustLaunch) {
    this.#context = context;
    this.#checkout = checkout;
    this.#adjust = adjust;
  }

  /** Does nothing when the server is already up. */
  async launch(): Promise<void> {
    if (this.server || this.failure !== undefined) return;
    this.server = this.#checkout.newServer(this.#adjust);
    if (!this.server) return;
    this.startUps.push(this.server.startUp);
    this.#context.onEvent({ type: 'step', text: 'Waiting for the server' });
    try {
      await this.server.start((objection) => this.#checkout.explainWait(objection));
    } catch (error) {
      if (!(error instanceof MeasurementError)) throw error;
      this.failure = await this.explainAndRetire(error);
    }
  }

  /** A server that failed one benchmark may be dead, or still busy with its requests, so the next gets a new one. */
  async explainAndRetire(error: MeasurementError): Promise<string> {
    const explanation = (await this.server?.explain(error)) ?? error.message;
    await this.stop();
    return explanation;
  }

  async stop(): Promise<void> {
    const { server } = this;
    this.server = undefined;
    const note = await server?.stop();
    if (note) this.#context.notes.push(caution('server-stop-failed', note));
  }
}
