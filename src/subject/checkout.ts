import { closeSync } from 'node:fs';
import { resolve } from 'node:path';
import type { BenchmarkConfig } from '../config/config.ts';
import { MeasurementError } from '../model/errors.ts';
import { caution, warning } from '../model/note.ts';
import { type Environment, expandAddress, expandAll } from '../model/variables.ts';
import { type ExecOptions, ProcessScope } from '../system/process/scope.ts';
import { runCleanUp, runScript, ScriptFailure } from '../system/process/script.ts';
import { fileClock, openScratchFile, readStart } from '../system/scratch-file.ts';
import { UnusableBuild } from './build-cache.ts';
import { Builds } from './builds.ts';
import { ownFilesOf } from './own-files.ts';
import type { RunContext } from './run-context.ts';
import { WorkHabits } from './server/leftover-work.ts';
import { type AdjustLaunch, Server } from './server/server.ts';
import { type Advertised, ServicePlaces } from './server/service-places.ts';
import { sideEnvironment } from './side-environment.ts';
import { SourceFolder } from './source-folder.ts';
import { SparedFiles } from './spared-files.ts';
import type { Target } from './target.ts';
import type { Variant } from './variant.ts';

const MOST_TRANSCRIPT_BYTES = 1e6;

/** One variant on disk, from its `build` to its `teardown`. */
export class Checkout {
  readonly variant: Variant;
  /** When its `build` and `setup` ran, by the `fileClock`. */
  readonly setupTime = { from: Number.POSITIVE_INFINITY, until: Number.POSITIVE_INFINITY };
  /** The addresses are known once it is set up. */
  readonly servicePlaces: ServicePlaces;
  readonly builds: Builds;
  readonly #context: RunContext;
  readonly #source: SourceFolder;
  readonly #spared: SparedFiles;
  #inherited: Environment;
  readonly #habits = new WorkHabits();
  readonly #waitsExplained = new Set<string>();
  /** This checkout's counterpart of the config's folder, once its files are there. */
  #folder: string | undefined;
  #placing: Promise<void> | undefined;
  #settingUp: Promise<void> | undefined;
  #setupScope: ProcessScope | undefined;
  #transcript = '';

  constructor(context: RunContext, variant: Variant) {
    this.variant = variant;
    this.#context = context;
    this.#source = new SourceFolder(context);
    this.#spared = new SparedFiles(context);
    this.servicePlaces = new ServicePlaces(context.env);
    this.builds = new Builds(context, this);
    this.#inherited = sideEnvironment(context, variant.name, context.root);
  }

  /** The counterpart of the user's checkout. */
  get top(): string {
    return this.#source.top;
  }

  /** What its `setup` is given, as `NAME=value`. For a side that is compared, also the words of what `setup` ran. */
  get setupWords(): string[] {
    const variables = Object.entries(this.#execOptions().env).map(([name, value = '']) => `${name}=${value}`);
    return [...variables, ...this.#transcript.split(/[\s'"]+/)];
  }

  /** For a side that is compared, the commands of `setup`, with their variables replaced. */
  get setupCommands(): string[] {
    return this.#transcript.split('\n').map((line) => line.replace(/^\++ /, ''));
  }

  /** Whether something that its `setup` started is still running. */
  get hasBackgroundProcesses(): boolean {
    return (this.#setupScope?.members().length ?? 0) > 0;
  }

  /** Gives each service its address, once. `setUp` does so too. Throws a `MeasurementError`. */
  placeServices(): Promise<void> {
    this.#placing ??= this.servicePlaces.reserve(this.variant.launch.server?.services ?? [], (url) =>
      this.expandAddress(url),
    );
    return this.#placing;
  }

  expandAddress(address: string): string {
    return expandAddress(address, this.#execOptions().env);
  }

  /** Does its work once, however many trials use this checkout. Throws a `MeasurementError`. */
  setUp({ isCompared = false } = {}): Promise<void> {
    this.#settingUp ??= this.#setUp(isCompared);
    return this.#settingUp;
  }

  /** Says whether it worked. A failure is left for the study to report. */
  async trySetUp(purpose?: { isCompared: boolean }): Promise<boolean> {
    try {
      await this.setUp(purpose);
      return true;
    } catch (error) {
      if (error instanceof MeasurementError) return false;
      throw error;
    }
  }

  /** Puts back those of Pacenote's files that a script removed, and keeps safe all that are there now. */
  async spareOwnFiles(): Promise<void> {
    this.#noteLosses(this.#spared.restore());
    await this.#spared.hold(ownFilesOf(this.#context));
  }

  /** Also ends what `setup` left in the background, such as a database. */
  async close(): Promise<void> {
    const { teardown } = this.variant.launch;
    try {
      if (teardown) await this.spareOwnFiles();
      const failure = teardown && this.#folder && (await runCleanUp(this.#execOptions(), teardown, '"teardown"'));
      if (failure) this.#context.notes.push(caution('teardown-failed', failure));
    } finally {
      await this.#setupScope?.close();
      this.#noteLosses(await this.#spared.release());
      await this.servicePlaces.release();
      await this.builds.remove();
      await this.#source.remove();
    }
  }

  /** A launch that has not started yet. */
  newServer(adjust: AdjustLaunch = (options) => options, advertised?: Advertised): Server | undefined {
    const { launch, serverLog } = this.variant;
    const { outFolder } = this.#context;
    const site = {
      optionsFor: this.#execOptions.bind(this),
      places: this.servicePlaces,
      habits: this.#habits,
      setupProcesses: () => this.#setupScope?.members() ?? [],
      outFolder,
      serverLog,
    };
    return launch.server && new Server(launch.server, site, adjust, advertised);
  }

  /** Says each cause once, whatever its port, however many launches meet it. */
  explainWait(sentence: string): void {
    const { onEvent, secrets } = this.#context;
    const cause = sentence.replace(/\d{4,}/g, '');
    if (this.#waitsExplained.has(cause)) return;
    this.#waitsExplained.add(cause);
    onEvent({ type: 'message', text: secrets.scrub(sentence) });
  }

  versionOf(benchmark: BenchmarkConfig): BenchmarkConfig {
    return this.variant.benchmarks.find(({ name }) => name === benchmark.name) ?? benchmark;
  }

  targetFor(benchmark: BenchmarkConfig, server?: Server): Target {
    const { env } = server?.commandOptions ?? this.#execOptions();
    const used = benchmark.usesServer ? server : undefined;
    return {
      cwd: resolve(this.#folder ?? '', benchmark.cwd),
      env: { ...env, ...expandAll(benchmark.env, env) },
      ownEnv: this.#context.env,
      secrets: this.#context.secrets,
      signal: used?.signal ?? this.#context.signal,
      server: this.variant.launch.server,
      serverUrl: server?.url,
      serverProcesses: used && (() => used.processes()),
      leftoverWork: used?.leftoverWork,
      launchProcesses: used && (() => [used.main, ...used.services].flatMap((program) => program.members())),
      startUp: used?.startUp,
      builds: this.builds,
      setUpAt: this.setupTime.from,
      serverSeries: benchmark.serverSeries,
    };
  }

  async #setUp(isCompared: boolean): Promise<void> {
    const { source, launch, title } = this.variant;
    await this.spareOwnFiles();
    this.#folder = await this.#source.create(source);
    this.#inherited = sideEnvironment(this.#context, this.variant.name, this.#source.top);
    await this.placeServices();
    this.setupTime.from = fileClock(this.#context.env);
    if (launch.build) await this.#build(launch.build);
    if (launch.setup) {
      this.#context.onEvent({ type: 'step', text: title ? `Running setup for ${title}` : 'Running setup' });
      this.#setupScope = new ProcessScope(this.#execOptions());
      const transcript = isCompared ? openScratchFile(undefined, this.#context.env) : undefined;
      try {
        await runScript(this.#setupScope, launch.setup, { subject: '"setup"' }, transcript);
        if (transcript !== undefined) this.#transcript = readStart(transcript, MOST_TRANSCRIPT_BYTES);
      } catch (error) {
        if (!(error instanceof ScriptFailure) || this.builds.restored.length === 0) throw error;
        throw new UnusableBuild(
          `"setup" failed with the cached build of ${title}. Check that "outputs" has all it needs.`,
        );
      } finally {
        if (transcript !== undefined) closeSync(transcript);
      }
    }
    this.setupTime.until = fileClock(this.#context.env);
  }

  #build({ run: script, outputs }: NonNullable<Variant['launch']['build']>): Promise<void> {
    const [options, { title }] = [this.#execOptions(), this.variant];
    const run = async (launcher?: string[]): Promise<void> => {
      this.#context.onEvent({ type: 'step', text: title ? `Building ${title}` : 'Building' });
      const scope = new ProcessScope(options);
      await runScript(scope, script, { subject: '"build"', launcher }).finally(() => scope.close());
    };
    return this.builds.obtain({ ...options, name: '"build"', words: [script], outputs, run });
  }

  #noteLosses(sentences: string[]): void {
    this.#context.notes.push(...sentences.map((text) => warning('file-lost', text)));
  }

  /** The config's `env` may refer to a launch's variables, so it is expanded anew for each. */
  #execOptions(launchVariables: Environment = {}, advertised?: Advertised): ExecOptions {
    const { secrets, signal } = this.#context;
    const { cwd, env } = this.variant.launch;
    const { hosts, ports } = this.servicePlaces.variables(advertised);
    const known = { ...this.#inherited, ...hosts, ...ports, ...launchVariables };
    return {
      cwd: resolve(this.#folder ?? '', cwd),
      env: { ...known, ...expandAll(env, known), ...ports, ...launchVariables },
      ownEnv: this.#context.env,
      secrets,
      signal,
    };
  }
}
