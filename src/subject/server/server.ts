import { closeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerConfig } from '../../config/config.ts';
import { MeasurementError, messageOf } from '../../model/errors.ts';
import { formatSpan } from '../../model/format.ts';
import { type Environment, expandAddress } from '../../model/variables.ts';
import { secondsSince } from '../../system/clock.ts';
import { type ExecOptions, isAlive, ProcessScope } from '../../system/process/scope.ts';
import { describeEnding, type Ending, endingOf, runCleanUp } from '../../system/process/script.ts';
import { stoppingAtFailure } from '../../system/process/shell.ts';
import { openSilentInput } from '../../system/process/silent-input.ts';
import type { UserPath } from '../../system/user-path.ts';
import type { StartUp } from '../target.ts';
import { Listeners } from './listeners.ts';
import { appendToLog } from './log-file.ts';
import { reserveFixedPort, reserveFreePort } from './port.ts';
import { describeReadiness, waitUntilReady } from './readiness.ts';

/** A request fails a moment before the exit that caused it is reported. */
const DEATH_NOTICE_MS = 100;
const DAEMON_POLL_MS = 200;

/** Where the server runs, given the variables of its launch. */
export type ExecOptionsFor = (launch: Environment) => ExecOptions;

/** One launch of the server, or the wait for one that something else runs. */
export class Server {
  url = '';
  readonly startUp: StartUp = { seconds: 0 };
  readonly #config: ServerConfig;
  readonly #optionsFor: ExecOptionsFor;
  readonly #logFile: UserPath;
  readonly #death = new AbortController();
  /** Aborts on an interrupt, and when the server dies. */
  readonly signal: AbortSignal;
  #scope: ProcessScope | undefined;
  #listeners: Listeners | undefined;
  #stopping = false;

  constructor(config: ServerConfig, optionsFor: ExecOptionsFor, logFile: UserPath) {
    this.#config = config;
    this.#optionsFor = optionsFor;
    this.#logFile = logFile;
    this.signal = AbortSignal.any([optionsFor({}).signal, this.#death.signal]);
  }

  get hasDied(): boolean {
    return this.#death.signal.aborted;
  }

  /** What commands need to reach this launch. */
  get env(): Environment {
    const { port } = new URL(this.url);
    return { PACENOTE_URL: this.url, ...(port && { PORT: port }) };
  }

  /** Its processes, where Pacenote started them and the system lists them. */
  processes(): number[] {
    if (!this.#scope) return [];
    this.#listeners ??= new Listeners(Number(new URL(this.url).port));
    return this.#listeners.among(this.#scope.members());
  }

  /** Returns once it is ready. Call `stop` whether or not this succeeds. */
  async start(onDelay: (objection: string) => void): Promise<void> {
    const { run, url } = this.#config;
    if (run === undefined) {
      const options = this.#optionsFor({});
      this.url = await waitUntilReady(
        this.#config,
        { url: expandAddress(url ?? '', options.env).replace(/\/+$/, '') },
        options,
        onDelay,
      );
      return;
    }
    const fixed = this.#config.port;
    const { port, release } = await (fixed === undefined ? reserveFreePort() : reserveFixedPort(fixed));
    await this.#launch(run, port, onDelay).finally(release);
  }

  async #launch(run: string, port: number, onDelay: (objection: string) => void): Promise<void> {
    const scope = new ProcessScope({ ...this.#optionsFor({ PORT: String(port) }), signal: this.signal });
    this.#scope = scope;
    // Some servers, such as esbuild's, end when their standard input does.
    const stdin = await openSilentInput(scope.options);
    const startedAt = performance.now();
    try {
      endingOf(scope.spawn(stoppingAtFailure(run), { stdin })).then(
        (ending) => this.#onExit(scope, ending, startedAt),
        (error) => this.#death.abort(error),
      );
    } finally {
      closeSync(stdin);
    }
    this.url = await waitUntilReady(this.#config, { port, log: scope.log }, scope.options, onDelay);
    this.startUp.seconds = secondsSince(startedAt);
  }

  /** A failure's message, with the server's death as its cause if it died, and the end of its log. */
  async explain(error: MeasurementError): Promise<string> {
    if (!this.#scope) return error.message;
    if (!this.#death.signal.aborted) await sleep(DEATH_NOTICE_MS);
    const cause = this.#death.signal.aborted ? messageOf(this.#death.signal.reason) : error.message;
    const lines = this.#scope.log.lastLines();
    if (lines === '') return `${cause}\nThe server printed nothing.`;
    return `${cause}\nThe server's last lines:\n${lines}\nThe whole log is in ${this.#logFile.name}.`;
  }

  /** Returns once every process of this launch is gone. Gives a note on what went wrong. */
  async stop(): Promise<string | undefined> {
    const scope = this.#scope;
    if (!scope || this.#stopping) return undefined;
    this.#stopping = true;
    try {
      const note = this.#config.stop && (await runCleanUp(scope.options, this.#config.stop, '"server.stop"'));
      await scope.stop();
      return [note, this.#saveLog(scope.log.text())].filter(Boolean).join('\n');
    } finally {
      await scope.close();
    }
  }

  /** Gives a note on failure, since a full disk must not cost the results. */
  #saveLog(text: string): string | undefined {
    try {
      appendToLog(this.#logFile.path, text);
      return undefined;
    } catch (error) {
      return `The server's log could not be written to ${this.#logFile.name}: ${messageOf(error)}.`;
    }
  }

  async #onExit(scope: ProcessScope, ending: Ending, startedAt: number): Promise<void> {
    // A clean exit may only mean that the server moved to the background: a daemon, or `docker run -d`.
    if (ending.code === 0 && this.#config.stop && scope.members().length === 0) return;
    let survivors = ending.code === 0 ? scope.members() : [];
    const wasDaemon = survivors.length > 0;
    while (survivors.length > 0 && !this.#stopping) {
      await sleep(DAEMON_POLL_MS, undefined, { ref: false });
      if (!survivors.every(isAlive)) survivors = scope.members();
    }
    if (this.#stopping) return;
    const how = wasDaemon ? 'moved to the background, and then ended' : describeEnding(ending);
    const when = this.url ? 'while it was being measured' : `before ${describeReadiness(this.#config.ready)}`;
    this.#death.abort(new MeasurementError(`The server ${how} after ${formatSpan(secondsSince(startedAt))}, ${when}.`));
  }
}
