import {
  MeasurementError
} from "./chunk-I7TIJFRU.js";
import {
  caution
} from "./chunk-SBQJQ7A4.js";

// src/subject/server/slot.ts
var ServerSlot = class {
  /** Present while it is ready. */
  server;
  /** Why the server did not start. It is not tried again. */
  failure;
  /** Of each launch so far: its server's, and its services'. */
  startUps = [];
  #context;
  #checkout;
  #adjust;
  #advertised;
  constructor(context, checkout, adjust, advertised) {
    this.#context = context;
    this.#checkout = checkout;
    this.#adjust = adjust;
    this.#advertised = advertised;
  }
  /** Does nothing when the server is already up. */
  async launch() {
    if (this.server || this.failure !== void 0) return;
    this.server = this.#checkout.newServer(this.#adjust, this.#advertised);
    if (!this.server) return;
    this.startUps.push(this.server.startUp, this.server.servicesStartUp, this.server.firstStartUp);
    this.#context.onEvent({ type: "step", text: "Waiting for the server" });
    try {
      await this.server.start((sentence) => this.#checkout.explainWait(sentence));
    } catch (error) {
      if (!(error instanceof MeasurementError)) throw error;
      this.failure = await this.explainAndRetire(error);
    }
  }
  /** A server that failed one benchmark may be dead, or still busy with its requests, so the next gets a new one. */
  async explainAndRetire(error) {
    const explanation = await this.server?.explain(error) ?? error.message;
    await this.stop();
    return explanation;
  }
  async stop() {
    const { server } = this;
    this.server = void 0;
    const note = await server?.stop();
    if (note) this.#context.notes.push(caution("server-stop-failed", note));
  }
};

export {
  ServerSlot
};
