import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { loadConfig, readConfigSource } from '../../src/config/load.ts';
import * as library from '../../src/index.ts';
import { KINDS } from '../../src/workloads/kinds.ts';
import { runInProcess, signalOfTest } from './in-process.ts';

export const ROOT = join(import.meta.dirname, '../..');
export const DIST = join(ROOT, 'build/dist');
export const CLI = join(DIST, 'cli.js');
/** `server.run` for the server in test/support/server.js. */
export const SERVER = `"${process.execPath}" "${join(import.meta.dirname, 'server.js')}"`;

/** Leaves out the variables of the CI service that runs these tests, and the user's git settings. */
export const CLEAN_ENV = {
  PATH: process.env.PATH,
  HOME: process.env.HOME,
  TMPDIR: process.env.TMPDIR,
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_SYSTEM: '/dev/null',
  // A profile after each regression would slow the tests that are about something else.
  PACENOTE_PROFILE: 'false',
};

/** Node and the toolkit of GitHub Actions take these from the process itself. */
const READ_BY_THE_PROCESS = /^(GITHUB_ACTIONS|NODE_\w+|TZ)$/;

/** As a process would see it: every value is text. */
function environmentWith(env) {
  const given = Object.entries({ ...CLEAN_ENV, ...env }).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}

const GIT_SETTINGS = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'maintenance.auto=false'];

export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'pacenote-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A user's folder, removed when the test ends. */
export class Project {
  #spawns = false;

  constructor(files = {}, folder = temporaryFolder()) {
    this.folder = folder;
    this.write(files);
  }

  static withConfig(config, files = {}) {
    return new Project({ 'pacenote.yml': config, ...files });
  }

  path(name) {
    return join(this.folder, name);
  }

  /** An object is written as JSON or YAML, by the file's name. */
  write(files) {
    for (const [name, content] of Object.entries(files)) {
      const isData = typeof content === 'object' && !Buffer.isBuffer(content);
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(
        this.path(name),
        isData ? (name.endsWith('.json') ? JSON : { stringify }).stringify(content) : content,
      );
    }
    return this;
  }

  has(name) {
    return existsSync(this.path(name));
  }

  read(name) {
    return readFileSync(this.path(name), 'utf8');
  }

  json(name) {
    return JSON.parse(this.read(name));
  }

  git(...args) {
    const options = { cwd: this.folder, env: CLEAN_ENV, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1e8 };
    return execFileSync('git', [...GIT_SETTINGS, ...args], options).replace(/\n$/, '');
  }

  /** Commits these files and all that is tracked, or everything when it starts the repository. Gives the commit. */
  commit(files = {}, message = 'Change') {
    this.write(files);
    const isFirst = !this.has('.git');
    if (isFirst) this.git('init', '--quiet', '--initial-branch=main');
    this.git('add', '--', ...(isFirst ? ['.'] : Object.keys(files)));
    this.git('commit', '--quiet', '--all', '--allow-empty', '--message', message);
    return this.git('rev-parse', 'HEAD');
  }

  exec(program, args, env = {}) {
    return execa(program, args, {
      cwd: this.folder,
      env: { ...CLEAN_ENV, ...env },
      extendEnv: false,
      reject: false,
      stdin: 'ignore',
      all: true,
    });
  }

  /** Starts the bundle as a process. */
  spawn(args, env = {}) {
    return this.exec(process.execPath, [CLI, ...args], env);
  }

  /** From now on `pacenote` and `report` start a process, whose event loop is not that of the test's servers. */
  spawning() {
    this.#spawns = true;
    return this;
  }

  /** Runs a command line. That takes no process, and has no pid, unless `env` or `spawning` asks for one. */
  pacenote(args, env = {}) {
    if (this.#spawns || Object.keys(env).some((name) => READ_BY_THE_PROCESS.test(name))) return this.spawn(args, env);
    return runInProcess(args, this.folder, environmentWith(env));
  }

  /** Runs a command with --json, and adds what it printed as `report`. */
  async report([command, ...args], env = {}) {
    const result = await this.pacenote([command, '--json', ...args], env);
    if (!result.stdout) throw new Error(`No report; exit code ${result.exitCode}:\n${result.stderr}`);
    return { ...result, report: JSON.parse(result.stdout) };
  }

  /** The library's function of this name, called in this folder. */
  run(options) {
    return this.#call(library.run, options);
  }

  compare(options) {
    return this.#call(library.compare, options);
  }

  trend(options) {
    return this.#call(library.trend, options);
  }

  #call(useCase, { env, ...options } = {}) {
    return useCase({ cwd: this.folder, env: environmentWith(env), signal: signalOfTest(), ...options });
  }

  async storedRuns(...args) {
    return (await this.report(['history', ...args])).report.runs;
  }
}

/** A config file as a run reads it. */
export function readConfig(file, environment = {}) {
  return loadConfig(readConfigSource(file, '.', KINDS), { kinds: KINDS, overrides: {}, environment });
}

export function benchmarkOf(report, name) {
  return report.run.benchmarks.find((benchmark) => benchmark.name === name);
}

export function summaryOf(report, name, metric = 'latency') {
  return benchmarkOf(report, name).metrics.find((entry) => entry.name === metric)?.summary;
}

/** Without the rows that guards add when the machine's speed changes between two runs. */
export function latencyRows({ comparisons }) {
  return comparisons.filter(({ metric, statistic }) => metric === 'latency' && !['p95', 'p99'].includes(statistic));
}

/** A zombie that nothing has reaped yet is not running. */
export function isRunning(pid) {
  if (existsSync('/proc/self/stat')) {
    const { stdout } = spawnSync('cat', [`/proc/${pid}/stat`], { encoding: 'utf8' });
    return /\) [^Z]/.test(stdout);
  }
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' });
  return stdout.trim() !== '' && !stdout.trim().startsWith('Z');
}

/** The pids that a test's commands appended to a file. */
export function pidsIn(project, name = 'pids') {
  return project.has(name) ? project.read(name).split('\n').filter(Boolean).map(Number) : [];
}
