import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, relative, resolve } from 'node:path';
import { MeasurementError } from '../../../model/errors.ts';
import type { Environment } from '../../../model/variables.ts';
import type { Recipe } from '../../../subject/build-cache.ts';
import { shortHash } from '../../../system/hash.ts';
import { isInside, realPathOf } from '../../../system/paths.ts';
import { ProcessScope } from '../../../system/process/scope.ts';
import type { Obtain, Place } from '../harness.ts';
import { callOf, type Printed, printedBy } from '../run-program.ts';
import type { BenchArguments } from './arguments.ts';
import { COMPILER_WRAPPER } from './compiler-wrapper.ts';
import { DRIVER } from './criterion-driver.ts';

/** How Cargo starts one target's program. */
export interface Launch {
  program: string;
  args: string[];
  cwd: string;
  /** What Cargo adds to the environment. */
  env: Environment;
}

export interface Build {
  launches: Launch[];
  /** The workspace's folder. */
  root: string;
  /** Holds all that was built. */
  output: string;
}

const RECORDED = 'pacenote-launch ';
const RECORDER_NAME = 'pacenote-record';
/** Cargo takes it for the runner of each program. So a launch is observed, with what build scripts and `[env]` add. */
const RECORDER = String.raw`#!/bin/sh
exec awk 'function field(text) { gsub(/%/, "%25", text); gsub(/\n/, "%0A", text); gsub(/\t/, "%09", text); printf "\t%s", text }
BEGIN {
  printf "\n${RECORDED}%d", ARGC - 2
  for (at = 1; at < ARGC; at++) field(ARGV[at])
  for (name in ENVIRON) field(name "=" ENVIRON[name])
  print ""
}' "$(pwd -P)" "$@"
`;
const TOOLS = { 'rustc-wrapper': COMPILER_WRAPPER, 'driver.rs': DRIVER, [RECORDER_NAME]: RECORDER };

/** Set by the shell or for the recorder, and not by Cargo. */
const NOT_FOR_PROGRAMS = /^(_|PWD|OLDPWD|SHLVL|PERL_BADLANG|AWK\w*PATH|PACENOTE_\w+|CARGO_TARGET_\w+_RUNNER)$/;
const CHANGES_THE_BUILD = /^(CARGO_PROFILE_\w+|\w*RUSTFLAGS)$/;
/** Cargo does not run again on a build from the cache. */
const ONLY_FOR_THE_COMPILER =
  /(^|\/)target\/pacenote\/.*\/(deps\/[^/]+\.(rlib|rmeta|d)|build[-_]script[-_][^/]+|(\.fingerprint|incremental|tools)(\/.*)?)$/;

async function printed(place: Place, script: string): Promise<Printed> {
  const scope = new ProcessScope(place);
  try {
    return await printedBy(scope, script, { subject: 'Cargo' });
  } finally {
    await scope.close();
  }
}

async function askCargo(place: Place, script: string): Promise<string> {
  const { text, failure } = await printed(place, script);
  if (!failure) return text;
  if (failure.ending.code === 127)
    throw new MeasurementError('Cargo was not found. Install Rust, or give its path in "program".');
  const advice = /E0554/.test(failure.message)
    ? '\nThis code needs a nightly compiler. Name one in rust-toolchain.toml, or put RUSTC_BOOTSTRAP: 1 under "env".'
    : '';
  throw new MeasurementError(failure.message + advice);
}

/**
 * What sets a side's build apart from others in the same folder. Variants may share the working tree, and `target` may
 * be a link. Otherwise both sides use one name, as the check for layout compares the paths that a case uses.
 */
function ownerOf(root: string, parent: string, { PACENOTE_ROOT = root, PACENOTE_SIDE }: Environment): unknown {
  const isLinked = !isInside(realPathOf(root), realPathOf(parent));
  const isInWorkingTree = isInside(realPathOf(PACENOTE_ROOT), realPathOf(root));
  return isLinked ? [realPathOf(root), PACENOTE_SIDE] : isInWorkingTree ? PACENOTE_SIDE : 'head';
}

/** In the checkout, so that the next run finds it warm. */
function outputOf(root: string, program: string, building: string[], env: Environment): string {
  const settings = Object.entries(env).filter(([name]) => CHANGES_THE_BUILD.test(name));
  const parent = join(root, 'target', 'pacenote');
  return join(parent, shortHash([ownerOf(root, parent, env), program, building, settings.sort(), TOOLS]));
}

function prepareOutput(output: string): void {
  mkdirSync(join(output, 'tools'), { recursive: true });
  writeFileSync(join(dirname(output), '.gitignore'), '*\n');
  for (const [name, text] of Object.entries(TOOLS)) {
    const path = join(output, 'tools', name);
    if (!existsSync(path)) writeFileSync(path, text, { mode: 0o755 });
  }
}

function buildEnvironment(env: Environment, output: string, host: string): Environment {
  return {
    ...env,
    PATH: [env.PATH, join(output, 'tools')].join(delimiter),
    CARGO_TARGET_DIR: output,
    CARGO_BUILD_BUILD_DIR: output,
    RUSTC_WRAPPER: join(output, 'tools', 'rustc-wrapper'),
    PACENOTE_RUSTC_WRAPPER: env.RUSTC_WRAPPER ?? env.CARGO_BUILD_RUSTC_WRAPPER,
    // sccache can fail under the tracer, and Cargo would remember that for the build that follows without it.
    CARGO_CACHE_RUSTC_INFO: '0',
    // A runner for a named target wins over one for `cfg(all())`.
    [`CARGO_TARGET_${host.toUpperCase().replace(/\W/g, '_')}_RUNNER`]: RECORDER_NAME,
  };
}

/** A line holds the number of words in the call, then the folder, those words and the environment. */
function launchesIn(text: string, given: Environment): Launch[] {
  const lines = text.split('\n').filter((line) => line.startsWith(RECORDED));
  return lines.map((line) => {
    const [count, cwd = '', ...fields] = line.slice(RECORDED.length).split('\t').map(decodeURIComponent);
    const [program = '', ...args] = fields.splice(0, Number(count));
    const added = fields.flatMap((field) => {
      const [, name = '_', value] = /^([^=]+)=(.*)/s.exec(field) ?? [];
      return value === given[name] || NOT_FOR_PROGRAMS.test(name) ? [] : [[name, value]];
    });
    return { program: resolve(cwd, program), args, cwd, env: Object.fromEntries(added) };
  });
}

/** Cargo added to the PATH of the job that built them. Both sides must find the programs of this job. */
function restoredLaunches(list: string, { PATH = '' }: Environment): Launch[] {
  const [earlier, launches]: [string | null, Launch[]] = JSON.parse(readFileSync(list, 'utf8'));
  return launches.map((launch) => {
    const path = earlier ? launch.env.PATH?.replace(earlier, () => PATH) : undefined;
    return path ? { ...launch, env: { ...launch.env, PATH: path } } : launch;
  });
}

/** Cargo writes a lockfile where there is none. It stays only if git ignores it. */
async function removeNewLockfile(place: Place, path: string): Promise<void> {
  const signal = new AbortController().signal;
  const script = callOf('git', ['-C', dirname(path), 'check-ignore', '--quiet', 'Cargo.lock']);
  const { failure } = await printed({ ...place, signal, launcher: [] }, script);
  if (failure?.ending.code === 1) rmSync(path, { force: true });
}

export async function buildTargets(
  program: string,
  args: BenchArguments,
  place: Place,
  obtain?: Obtain,
): Promise<Build> {
  const locate = callOf(program, ['locate-project', '--workspace', '--message-format=plain', ...args.manifest]);
  const facts = await askCargo(place, `${callOf(program, ['-vV'])} && ${locate}`);
  const host = /^host: (\S+)/m.exec(facts)?.[1] ?? '';
  const root = dirname(facts.trimEnd().split('\n').at(-1) ?? '');
  const output = outputOf(root, program, args.building, place.env);
  const [lockfile, launchList] = [join(root, 'Cargo.lock'), join(output, 'launches.json')];
  const hadLockfile = existsSync(lockfile);
  const runner = `--config=target.'cfg(all())'.runner='${RECORDER_NAME}'`;
  const script = callOf(program, ['bench', runner, ...args.forCargo, '--', ...args.forPrograms]);
  let launches: Launch[] | undefined;
  const run = async (launcher = place.launcher): Promise<void> => {
    prepareOutput(output);
    const text = await askCargo({ ...place, launcher, env: buildEnvironment(place.env, output, host) }, script);
    launches = launchesIn(text, place.env);
  };
  const recipe: Recipe = {
    ...place,
    name: '"cargo bench"',
    words: [script, relative(root, output)],
    intermediate: ONLY_FOR_THE_COMPILER,
    followsSetup: true,
    run: (launcher) => run(launcher).then(() => writeFileSync(launchList, JSON.stringify([place.env.PATH, launches]))),
  };
  try {
    // Without a lockfile, a later build may get other dependencies. An earlier build there serves better than the cache.
    await (obtain && hadLockfile && !existsSync(output) ? obtain(recipe) : run());
    return { launches: launches ?? restoredLaunches(launchList, place.env), root, output };
  } finally {
    if (!hadLockfile) await removeNewLockfile(place, lockfile);
  }
}
