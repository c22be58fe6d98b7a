import { MeasurementError } from '../../model/errors.ts';
import { caution } from '../../model/note.ts';
import type { Checkout } from '../checkout.ts';
import type { RunContext } from '../run-context.ts';
import type { StartUp } from '../target.ts';
import type { AdjustLaunch, Server } from './server.ts';
import type { Advertised } from './service-places.ts';

type Launcher = Pick<Checkout, 'newServer' | 'explainWait'>;

/** Holds a checkout's running server, and replaces it after a benchmark has broken it. */
export class ServerSlot {
  /** Present while it is ready. */
  server: Server | undefined;
  /** Why the server did not start. It is not tried again. */
  failure: string | undefined;
  /** Of each launch so far: its server's, and its services'. */
  readonly startUps: StartUp[] = [];
  readonly #context: RunContext;
  readonly #checkout: Launcher;
  readonly #adjust: AdjustLaunch | undefined;
  readonly #advertised: Advertised | undefined;

  constructor(context: RunContext, checkout: Launcher, adjust?: AdjustLaunch, advertised?: Advertised) {
    this.#context = context;
    this.#checkout = checkout;
    this.#adjust = adjust;
    this.#advertised = advertised;
  }

  /** Does nothing when the server is already up. */
  async launch(): Promise<void> {
    if (this.server || this.failure !== undefined) return;
    this.server = this.#checkout.newServer(this.#adjust, this.#advertised);
    if (!this.server) return;
    this.startUps.push(this.server.startUp, this.server.servicesStartUp, this.server.firstStartUp);
    this.#context.onEvent({ type: 'step', text: 'Waiting for the server' });
    try {
      await this.server.start((sentence) => this.#checkout.explainWait(sentence));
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
