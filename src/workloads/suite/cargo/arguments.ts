// The arguments of `cargo bench`: Cargo's own, and after `--` those for the benchmarks' programs.
import type { Call } from '../harness.ts';

/**
 * - `chooses`: which targets or cases run.
 * - `builds`: how they are compiled.
 * - `dropped`: output or repeats, which Pacenote decides.
 */
type Role = 'chooses' | 'builds' | 'dropped';

/** A name that ends in `=` takes a value. */
type Flags = Record<Role, string>;

const CARGO_FLAGS: Flags = {
  chooses: `--lib --bins --bin= --examples --example= --tests --test= --benches --bench= --all-targets -p= --package=
    --workspace --all --exclude= --manifest-path= --locked --offline --frozen -j= --jobs= --ignore-rust-version`,
  builds: '-F= --features= --all-features --no-default-features --profile= --target= --config= -Z=',
  dropped: '-q --quiet -v -vv --verbose --color= --no-fail-fast --message-format= --target-dir=',
};

const PROGRAM_FLAGS: Flags = {
  chooses: '--exact --skip= --ignored --include-ignored --output-format=',
  builds: '',
  dropped: `--bench -n --noplot --plotting-backend= --nocapture --show-output -c= --color= -v --verbose -q --quiet --quick
    --discard-baseline --sample-size= --warm-up-time= --measurement-time= --nresamples= --noise-threshold=
    --confidence-level= --significance-level= --sample-count= --min-time= --max-time= --sort= --sortr= --test-threads=`,
};

interface Argument {
  /** Empty for a filter. */
  flag: string;
  value?: string;
  words: string[];
  /** None for a flag that is not known. */
  role?: Role;
}

function argumentsIn(words: string[], flags: Flags): Argument[] {
  const roleOf = (name: string): Role | undefined =>
    (Object.keys(flags) as Role[]).find((role) => flags[role].split(/\s+/).includes(name));
  const found: Argument[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? '';
    const [, flag = word, value] = /^(--[^=]+)=(.*)/s.exec(word) ?? /^(-[pjFZ])(.+)/s.exec(word) ?? [];
    const role = roleOf(`${flag}=`);
    if (!word.startsWith('-')) found.push({ flag: '', words: [word], role: 'chooses' });
    else if (value !== undefined) found.push({ flag, value, words: [word], role });
    else if (role && at + 1 < words.length)
      found.push({ flag, value: words[++at], words: [word, words[at] ?? ''], role });
    else found.push({ flag, words: [word], role: roleOf(flag) });
  }
  return found;
}

function split(words: string[]): [cargo: Argument[], programs: Argument[]] {
  const end = words.includes('--') ? words.indexOf('--') : words.length;
  return [argumentsIn(words.slice(0, end), CARGO_FLAGS), argumentsIn(words.slice(end + 1), PROGRAM_FLAGS)];
}

function keptWords(all: Argument[]): string[] {
  return all.filter(({ role }) => role !== 'dropped').flatMap(({ words }) => words);
}

export interface BenchArguments {
  forCargo: string[];
  /** Those of `forCargo` that change what is compiled. */
  building: string[];
  /** Those of `forCargo` that name the manifest. */
  manifest: string[];
  forPrograms: string[];
  /** Criterion is to give its results as libtest does, which has other metrics. */
  isAsLibtest: boolean;
}

export function benchArguments({ args }: Call): BenchArguments {
  const [cargo, programs] = split(args);
  return {
    forCargo: keptWords(cargo),
    building: keptWords(cargo.filter(({ role }) => role === 'builds')),
    manifest: keptWords(cargo.filter(({ flag }) => flag === '--manifest-path')),
    forPrograms: keptWords(programs.filter(({ flag }) => flag !== '--output-format')),
    isAsLibtest: programs.some(({ flag, value }) => flag === '--output-format' && value === 'bencher'),
  };
}

export function callIn(words: string[]): Call | undefined {
  const toolchain = words[1]?.startsWith('+') ? words[1] : undefined;
  const [command, ...args] = words.slice(toolchain ? 2 : 1);
  if (words[0] !== 'cargo' || command !== 'bench' || !/^[+\w.-]*$/.test(toolchain ?? '')) return undefined;
  const [cargo, programs] = split(args);
  // A program for another target may need the runner that Cargo's config names.
  if ([...cargo, ...programs].some(({ role, flag }) => !role || flag === '--target')) return undefined;
  const rest = keptWords(programs);
  return {
    ...(toolchain && { program: `cargo ${toolchain}` }),
    args: [...keptWords(cargo), ...(rest.length > 0 ? ['--', ...rest] : [])],
  };
}

export function objectionTo({ program, args }: Call): string | undefined {
  if (/\sbench\s*$/.test(program ?? ''))
    return 'Pacenote adds "bench" itself, so "program" must be Cargo alone, such as "cargo +nightly".';
  const [cargo, programs] = split(args);
  const wrong = cargo.find(({ flag }) => flag === '--no-run') ?? programs.find(({ role }) => !role);
  return (
    wrong &&
    `Pacenote runs each case by itself, and cannot pass on ${wrong.flag}. Remove it from "args", or use "command" with "format: auto".`
  );
}
