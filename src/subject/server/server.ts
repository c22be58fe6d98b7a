import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerConfig, ServiceConfig } from '../../config/config.ts';
import { type MeasurementError, messageOf } from '../../model/errors.ts';
import { serviceLogName } from '../../model/result-files.ts';
import { SERVER, SETUP } from '../../model/services.ts';
import type { Environment } from '../../model/variables.ts';
import { secondsSince } from '../../system/clock.ts';
import type { ExecOptions } from '../../system/process/scope.ts';
import { ScriptFailure } from '../../system/process/script.ts';
import { inside, type UserPath } from '../../system/user-path.ts';
import type { StartUp } from '../target.ts';
import { LeftoverWork, type WorkHabits } from './leftover-work.ts';
import { besideServer, type Part, withoutListeners } from './parts.ts';
import { Program } from './program.ts';
import type { OnDelay } from './readiness.ts';
import type { Advertised, ServicePlaces } from './service-places.ts';

/** A request fails a moment before the exit that caused it is reported. */
const DEATH_NOTICE_MS = 100;
/** A shell's exit codes for a command that is not executable, or is not found. */
const CANNOT_RUN: (number | null)[] = [126, 127];

/** Changes how the server, or the `service` of this name, is launched, as a profiler must. It may give another `run`. */
export type AdjustLaunch = (options: ExecOptions, service?: string) => ExecOptions & { run?: string };

/** What a launch takes from its side. */
export interface Site {
  /** Where a script runs, given the variables of its launch. */
  optionsFor(launch: Environment, advertised?: Advertised): ExecOptions;
  places: ServicePlaces;
  habits: WorkHabits;
  /** What `setup` left running. */
  setupProcesses(): number[];
  outFolder: UserPath;
  serverLog: string;
}

/** A command that cannot be run would otherwise read as a service that is never idle. */
async function isIdle(service: Program<ServiceConfig>): Promise<boolean> {
  const { idle = '', key, timeout } = service.config;
  try {
    await service.runScript(idle, { subject: `"${key}.idle"`, timeout });
    return true;
  } catch (error) {
    if (error instanceof ScriptFailure && !CANNOT_RUN.includes(error.ending.code)) return false;
    throw error;
  }
}

/** One launch of a side's services and its server. Where something else runs one of them, it is only waited for. */
export class Server {
  /** In the order in which they start. */
  readonly services: Program<ServiceConfig>[];
  readonly main: Program<ServerConfig>;
  /** Of all services together, as far as each launch takes it anew. */
  readonly servicesStartUp: StartUp = { seconds: 0 };
  /** Of the services that made data which later launches keep. */
  readonly firstStartUp: StartUp = { seconds: 0 };
  /** Aborts on an interrupt, and when the server or a service dies. */
  readonly signal: AbortSignal;
  readonly leftoverWork: LeftoverWork;
  readonly #site: Site;
  readonly #advertised: Advertised;
  readonly #death = new AbortController();
  /** The one whose log tells most about a failure: the first that died, or else the last that was started. */
  #suspect: Program | undefined;

  constructor(config: ServerConfig, site: Site, adjust: AdjustLaunch, advertised: Advertised = {}) {
    this.#site = site;
    this.#advertised = advertised;
    this.signal = AbortSignal.any([site.optionsFor({}).signal, this.#death.signal]);
    const programFor = <Config extends ServerConfig>(own: Config, service?: string): Program<Config> => {
      // A service must listen on its true port, by whichever variable it finds that.
      const ofOthers = Object.fromEntries(Object.entries(advertised).filter(([name]) => name !== service));
      const program: Program<Config> = new Program(own, {
        service,
        runOptions: (variables) => ({ ...adjust(site.optionsFor(variables, ofOthers), service), signal: this.signal }),
        scriptOptions: (variables) => ({ ...site.optionsFor(variables), signal: this.signal }),
        logFile: inside(site.outFolder, service ? serviceLogName(site.serverLog, service) : site.serverLog),
        onDeath: (cause) => {
          if (!this.hasDied) this.#suspect = program;
          this.#death.abort(cause);
        },
      });
      return program;
    };
    this.services = (config.services ?? []).map((service) => programFor(service, service.name));
    this.main = programFor(config);
    const checked = this.services.filter(({ config }) => config.idle !== undefined);
    const idleChecks = new Map(checked.map((service) => [service.config.name, () => isIdle(service)]));
    const launch = {
      signal: this.signal,
      parts: () => this.parts(),
      hasServices: this.services.length > 0,
      idleChecks,
    };
    this.leftoverWork = new LeftoverWork(launch, site.habits);
  }

  get url(): string {
    return this.main.url;
  }

  /** Of the server alone. */
  get startUp(): StartUp {
    return this.main.startUp;
  }

  get hasDied(): boolean {
    return this.#death.signal.aborted;
  }

  /** Where commands run that talk to this launch. */
  get commandOptions(): ExecOptions {
    const { port } = new URL(this.url);
    return this.#site.optionsFor({ PACENOTE_URL: this.url, ...(port && { PORT: port }) }, this.#advertised);
  }

  /** The server's processes, where Pacenote started them and the system lists them. */
  processes(): number[] {
    return this.main.processes().serving;
  }

  /** Returns once all is ready. Call `stop` whether or not this succeeds. */
  async start(onDelay: OnDelay): Promise<void> {
    for (const service of this.services) {
      const { name, keepsData } = service.config;
      const startUp = keepsData && !this.#site.places.seeded.has(name) ? this.firstStartUp : this.servicesStartUp;
      const startedAt = performance.now();
      await this.#startService(service, onDelay);
      startUp.seconds += secondsSince(startedAt);
    }
    this.#begin(this.main);
    await this.main.start(onDelay);
  }

  /** A failure's message, with a death as its cause if there was one, and the end of the log that belongs to it. */
  async explain(error: MeasurementError): Promise<string> {
    if (!this.hasDied && [...this.services, this.main].some(({ isLaunched }) => isLaunched))
      await sleep(DEATH_NOTICE_MS);
    const cause = this.hasDied ? messageOf(this.#death.signal.reason) : error.message;
    return this.#suspect?.withLastLines(cause) ?? cause;
  }

  /** Returns once every process of this launch is gone, the last started first. Gives a note on what went wrong. */
  async stop(): Promise<string | undefined> {
    const stopAll = async ([first, ...rest]: Program[]): Promise<void> => {
      if (!first) return;
      try {
        notes.push(await first.stop());
      } finally {
        await stopAll(rest);
      }
    };
    const notes: (string | undefined)[] = [];
    await stopAll([this.main, ...this.services.toReversed()]);
    return notes.filter(Boolean).join('\n');
  }

  /** The server, the services and what `setup` left running, as far as their processes can be seen. */
  parts(): Part[] {
    const { own, serving } = this.main.processes();
    const inBackground = (name: string, pids: number[]): Part => ({ name, pids, companions: pids });
    return [
      { name: SERVER, pids: own, companions: besideServer(own, serving) },
      ...this.services.map((service) => inBackground(service.config.name, service.processes().own)),
      inBackground(SETUP, withoutListeners(this.#site.setupProcesses())),
    ].filter(({ pids }) => pids.length > 0);
  }

  #begin(program: Program): void {
    this.signal.throwIfAborted();
    this.#suspect = program;
  }

  async #startService(service: Program<ServiceConfig>, onDelay: OnDelay): Promise<void> {
    const { name, run, seed, keepsData } = service.config;
    const { places } = this.#site;
    const port = places.addresses.get(name)?.port;
    const data = run === undefined ? {} : { PACENOTE_DATA: await places.dataFolder(name) };
    this.#begin(service);
    await service.start(onDelay, port, data);
    if (places.seeded.has(name)) return;
    if (seed !== undefined) await service.runScript(seed, { subject: `"services.${name}.seed"` });
    if (keepsData) places.seeded.add(name);
  }
}
