// Runs in Vitest's own process, as a reporter. It leads the worker script into each worker, and writes the listing.
import { readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { profilerSwitch } from '../../../../probes/profilers/node-switch.ts';
import { fileId, type Listing, PLAN_VARIABLE, type Plan } from '../plan.ts';
import { type FileTask, listedFile } from './listed-file.ts';
import { TINYBENCH_VARIABLE } from './tinybench.ts';

/** In these a worker cannot be given flags, or loads its own copy of tinybench. */
const POOLS_TO_REPLACE = ['threads', 'vmThreads', 'vmForks'];
const FIRST_WITH_TESTS = 5;

/** A pair up to Vitest 2. */
type Specification = { project: Project; moduleId: string } | [Project, string];
type Sequencer = new (...args: unknown[]) => { sort(files: Specification[]): Promise<Specification[]> };

interface Config {
  name?: string;
  pool: string;
  execArgv?: string[];
  /** Up to Vitest 3. */
  poolOptions?: { forks?: { execArgv?: string[] } };
  sequence: { sequencer: Sequencer; shuffle?: boolean };
}

interface Project {
  config: Config;
  /** From Vitest 5 on. */
  benchmark?: { readResult(path: string): Promise<unknown>; writeResult(path: string, data: unknown): Promise<void> };
}

interface Vitest {
  config: Config;
  projects: Project[];
  reporters: unknown[];
  state: { getFiles(): FileTask[]; getUnhandledErrors(): unknown[] };
}

const plan: Plan = JSON.parse(readFileSync(process.env[PLAN_VARIABLE] ?? '', 'utf8'));
const launch = {
  words: [process.execPath, ...process.execArgv, ...process.argv.slice(1)],
  cwd: process.cwd(),
  env: { ...process.env },
};
const requireAsVitest = createRequire(realpathSync(process.argv[1] ?? ''));

function idOf(file: Specification): string {
  const [project, path] = Array.isArray(file) ? file : [file.project, file.moduleId];
  return fileId(project.config.name, path);
}

/** Vitest's own order depends on the files' sizes and earlier runs, so it could differ between the sides. */
function steadyOrder(files: Specification[], projects: Project[]): string[] {
  const ofProject = (project: Project): Specification[] =>
    files.filter((file) => (Array.isArray(file) ? file[0] : file.project) === project);
  return projects.flatMap((project) => ofProject(project).map(idOf).sort());
}

/** Vitest gives a worker a fixed time to start, which is too short under Valgrind on a busy machine. */
const LONG_WAIT_MS = { least: 60_000, instead: 3_600_000 };

if (plan.workerProgram) {
  // Node forks with whatever this names.
  process.execPath = plan.workerProgram;
  globalThis.setTimeout = new Proxy(setTimeout, {
    apply: (own, _, [callback, ms, ...rest]) =>
      own(callback, ms >= LONG_WAIT_MS.least ? LONG_WAIT_MS.instead : ms, ...rest),
  });
}

function withWorker(flags: string[] = []): string[] {
  return [...new Set([...flags, ...plan.workerFlags])];
}

function runOneByOne(config: Config): void {
  // A worker waits for Pacenote inside a test or a hook, and Pacenote has a timeout of its own.
  Object.assign(config, { maxWorkers: 1, minWorkers: 1, fileParallelism: false, testTimeout: 0, hookTimeout: 0 });
  Object.assign(config, { watch: false, bail: 0, retry: 0 });
  config.sequence.shuffle = false;
  if (POOLS_TO_REPLACE.includes(config.pool)) config.pool = 'forks';
  const { execArgv, poolOptions } = config;
  if (execArgv) config.execArgv = withWorker(execArgv);
  else
    config.poolOptions = {
      ...poolOptions,
      forks: { ...poolOptions?.forks, execArgv: withWorker(poolOptions?.forks?.execArgv) },
    };
}

function keepResultsInMemory({ benchmark, config }: Project): void {
  if (!benchmark) return;
  const read = benchmark.readResult.bind(benchmark);
  benchmark.readResult = async (path) => plan.written[fileId(config.name, path)] ?? read(path);
  benchmark.writeResult = async (path, data) => {
    plan.written[fileId(config.name, path)] = data;
  };
}

/** With its cause, as in "Worker forks emitted error". */
function describe(error: unknown): string {
  const { message = String(error), cause } = Object(error);
  return cause ? `${message} ${describe(cause)}` : message;
}

export default class Reporter {
  #vitest: Vitest | undefined;
  #order: string[] = [];

  onInit(vitest: Vitest): void {
    this.#vitest = vitest;
    profilerSwitch()?.discard();
    // The others would print placeholders, and write them to the user's files.
    vitest.reporters = [this];
    // Version 2 also has a CommonJS build, which Vitest does not load.
    process.env[TINYBENCH_VARIABLE] = requireAsVitest.resolve('tinybench').replace(/\.cjs$/, '.js');
    for (const { config } of [vitest, ...vitest.projects]) runOneByOne(config);
    for (const project of vitest.projects) keepResultsInMemory(project);
    const arrange = (files: Specification[]): Specification[] => {
      this.#order = plan.serve?.files ?? steadyOrder(files, vitest.projects);
      return this.#order.flatMap((id) => files.filter((file) => idOf(file) === id));
    };
    vitest.config.sequence.sequencer = class extends vitest.config.sequence.sequencer {
      override async sort(files: Specification[]): Promise<Specification[]> {
        return arrange(files);
      }
    };
  }

  onTestRunEnd(): void {
    if (!this.#vitest) return;
    const { state } = this.#vitest;
    const hasTests = Number.parseInt(requireAsVitest('vitest/package.json').version, 10) >= FIRST_WITH_TESTS;
    const files = state.getFiles().map((file) => listedFile(file, hasTests));
    files.sort((a, b) => this.#order.indexOf(a.id) - this.#order.indexOf(b.id));
    const errors = state.getUnhandledErrors().map(describe);
    const listing: Listing = { launch, hasTests, files, written: plan.written, errors };
    // The environment may hold secrets.
    if (plan.list) writeFileSync(plan.list.to, JSON.stringify(listing), { mode: 0o600 });
    else for (const { error } of files) if (error) console.error(error);
  }

  /** Its name up to Vitest 2. */
  onFinished(): void {
    this.onTestRunEnd();
  }
}
