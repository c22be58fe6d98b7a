import { closeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerConfig, ServiceConfig } from '../../config/config.ts';
import { MeasurementError, messageOf } from '../../model/errors.ts';
import { formatSpan } from '../../model/format.ts';
import { portVariable } from '../../model/services.ts';
import { type Environment, expandAddress, variablesIn } from '../../model/variables.ts';
import { secondsSince } from '../../system/clock.ts';
import { type ExecOptions, isAlive, ProcessScope } from '../../system/process/scope.ts';
import {
  describeEnding,
  type Ending,
  endingOf,
  runCleanUp,
  runScript,
  type Supervision,
} from '../../system/process/script.ts';
import { stoppingAtFailure } from '../../system/process/shell.ts';
import { openSilentInput } from '../../system/process/silent-input.ts';
import type { UserPath } from '../../system/user-path.ts';
import type { StartUp } from '../target.ts';
import { Listeners } from './listeners.ts';
import { appendToLog } from './log-file.ts';
import { isContainerClient, wrappersOf } from './parts.ts';
import { reserveFixedPort, reserveFreePort } from './port.ts';
import { loopbackHostOf } from './reachability.ts';
import { describeReadiness, type Naming, type OnDelay, waitUntilReady } from './readiness.ts';
import { settlingOf } from './settling.ts';

const DAEMON_POLL_MS = 200;

/** What the server or a service takes from its launch. */
export interface Role {
  /** Absent for the server. */
  service?: string;
  /** Where `run` runs, given the program's own variables. */
  runOptions(variables: Environment): ExecOptions;
  /** Where its other scripts run. */
  scriptOptions(variables: Environment): ExecOptions;
  logFile: UserPath;
  onDeath(cause: unknown): void;
}

/** One launch of the server or of a service, or the wait for one that something else runs. */
export class Program<Config extends ServerConfig = ServerConfig> {
  url = '';
  readonly startUp: StartUp = { seconds: 0 };
  readonly config: Config & Naming;
  readonly #role: Role;
  #variables: Environment = {};
  #scope: ProcessScope | undefined;
  /** Of its other scripts. */
  #scriptScope: ProcessScope | undefined;
  #listeners: Listeners | undefined;
  #isWorker = false;
  #stopping = false;

  constructor(config: Config, role: Role) {
    const { service } = role;
    const naming = service
      ? { title: `The service "${service}"`, key: `services.${service}` }
      : { title: 'The server', key: 'server' };
    this.config = { ...config, ...naming };
    this.#role = role;
  }

  /** Whether Pacenote started it. */
  get isLaunched(): boolean {
    return this.#scope !== undefined;
  }

  /** Every process that its launch started. */
  members(): number[] {
    return this.#scope?.members() ?? [];
  }

  /**
   * Its processes, where Pacenote started them and the system lists them. `serving` are those on its port, with their
   * descendants. `own` adds all else that `run` started, such as replicas, but no wrapper. A container has neither.
   */
  processes(): { own: number[]; serving: number[] } {
    if (!this.#scope) return { own: [], serving: [] };
    this.#listeners ??= new Listeners(Number(new URL(this.url).port));
    const members = this.#scope.members().filter((pid) => pid > 0);
    const serving = this.#listeners.among(members);
    const wrappers = wrappersOf(serving);
    const isSeen = serving.length > 0 || (this.#isWorker && !members.some(isContainerClient));
    return { own: isSeen ? members.filter((pid) => !wrappers.has(pid)) : [], serving };
  }

  /** Returns once it is ready. Call `stop` whether or not this succeeds. `port` is one that the side holds for it. */
  async start(onDelay: OnDelay, port?: number, variables: Environment = {}): Promise<void> {
    const { run, url, port: fixed } = this.config;
    this.#variables = { ...variables, ...(port && { PORT: String(port) }) };
    if (run === undefined) {
      const options = this.#role.scriptOptions(this.#variables);
      const expected = { url: expandAddress(url ?? '', options.env).replace(/\/+$/, '') };
      this.url = await waitUntilReady(this.config, expected, options, onDelay);
      return;
    }
    if (port !== undefined && fixed === undefined) return this.#launch(run, port, onDelay);
    const kind = this.#role.service ? 'service' : 'server';
    const reserved = await (fixed === undefined ? reserveFreePort() : reserveFixedPort(fixed, kind));
    await this.#launch(run, reserved.port, onDelay).finally(reserved.release);
  }

  /** Runs one of its other scripts, with its variables. What that leaves running ends with the launch. */
  runScript(script: string, supervision: Supervision): Promise<void> {
    this.#scriptScope ??= new ProcessScope(this.#role.scriptOptions(this.#variables));
    return runScript(this.#scriptScope, script, supervision);
  }

  async #launch(run: string, port: number, onDelay: OnDelay): Promise<void> {
    this.#variables.PORT = String(port);
    const options: ExecOptions & { run?: string } = this.#role.runOptions(this.#variables);
    const scope = new ProcessScope(options);
    this.#scope = scope;
    // Some servers, such as esbuild's, end when their standard input does.
    const stdin = await openSilentInput(scope.options);
    const startedAt = performance.now();
    try {
      endingOf(scope.spawn(stoppingAtFailure(options.run ?? run), { stdin })).then(
        (ending) => this.#onExit(scope, ending, startedAt),
        (error) => this.#role.onDeath(error),
      );
    } finally {
      closeSync(stdin);
    }
    const hasSettled = this.#mustListen() ? undefined : settlingOf(scope.members());
    this.url = await waitUntilReady(this.config, { port, log: scope.log, hasSettled }, scope.options, onDelay);
    this.startUp.seconds = secondsSince(startedAt);
    this.#isWorker = this.#role.service !== undefined && !(await loopbackHostOf(port));
  }

  /** A worker has no use for its port. */
  #mustListen(): boolean {
    const { service } = this.#role;
    const { run = '', ready, port, protocol } = this.config as Partial<ServiceConfig>;
    if (!service || (ready ?? port ?? protocol) !== undefined) return true;
    return variablesIn(run).some((name) => name === 'PORT' || name === portVariable(service));
  }

  /** A failure's cause, with the end of this program's log. */
  withLastLines(cause: string): string {
    if (!this.#scope) return cause;
    const { title } = this.config;
    const lines = this.#scope.log.lastLines();
    if (lines === '') return `${cause}\n${title} printed nothing.`;
    const owner = this.#role.service ? "The service's" : "The server's";
    return `${cause}\n${owner} last lines:\n${lines}\nThe whole log is in ${this.#role.logFile.name}.`;
  }

  /** Returns once every process of this launch is gone. Gives a note on what went wrong. */
  async stop(): Promise<string | undefined> {
    await this.#scriptScope?.close();
    const scope = this.#scope;
    if (!scope || this.#stopping) return undefined;
    this.#stopping = true;
    try {
      const { stop, key } = this.config;
      const note = stop && (await runCleanUp(scope.options, stop, `"${key}.stop"`));
      await scope.stop();
      return [note, this.#saveLog(scope.log.text())].filter(Boolean).join('\n');
    } finally {
      await scope.close();
    }
  }

  /** Gives a note on failure, since a full disk must not cost the results. */
  #saveLog(text: string): string | undefined {
    try {
      appendToLog(this.#role.logFile.path, text);
      return undefined;
    } catch (error) {
      return `The ${this.#role.service ? 'service' : 'server'}'s log could not be written to ${this.#role.logFile.name}: ${messageOf(error)}.`;
    }
  }

  async #onExit(scope: ProcessScope, ending: Ending, startedAt: number): Promise<void> {
    // A clean exit may only mean that the server moved to the background: a daemon, or `docker run -d`.
    if (ending.code === 0 && this.config.stop && scope.members().length === 0) return;
    let survivors = ending.code === 0 ? scope.members() : [];
    const wasDaemon = survivors.length > 0;
    while (survivors.length > 0 && !this.#stopping) {
      await sleep(DAEMON_POLL_MS, undefined, { ref: false });
      if (!survivors.every(isAlive)) survivors = scope.members();
    }
    if (this.#stopping) return;
    const how = wasDaemon ? 'moved to the background, and then ended' : describeEnding(ending);
    const awaited = this.#mustListen() ? describeReadiness(this.config.ready) : 'it was ready';
    const running = this.#role.service ? 'while it was still needed' : 'while it was being measured';
    const when = this.url ? running : `before ${awaited}`;
    this.#role.onDeath(
      new MeasurementError(`${this.config.title} ${how} after ${formatSpan(secondsSince(startedAt))}, ${when}.`),
    );
  }
}
