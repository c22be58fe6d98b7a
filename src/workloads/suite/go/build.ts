import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { MeasurementError } from '../../../model/errors.ts';
import { shellQuote } from '../../../model/shell-quote.ts';
import { isInside } from '../../../system/paths.ts';
import type { ProcessScope } from '../../../system/process/scope.ts';
import { callOf, printedBy } from '../run-program.ts';
import type { GoFlags } from './flags.ts';
import { writeOverlay } from './stopwatch.ts';

/** A function then starts at the same place in a cache line, however much code stands before it. */
const ALIGNMENT = '-funcalign=64';
const FIRST_GO_THAT_ALIGNS = 25;

/** A package with benchmarks. */
export interface GoPackage {
  importPath: string;
  folder: string;
  /** Its test program. */
  program: string;
  /** Why it has none. */
  error?: string;
}

type GoSettings = Record<'GOROOT' | 'GOMODCACHE' | 'GOVERSION' | 'GOFLAGS' | 'GOOS', string>;

async function ask(scope: ProcessScope, go: string, args: string[]): Promise<string> {
  const { text, failure } = await printedBy(scope, callOf(go, args), { subject: `"go ${args[0]}"` });
  if (!failure) return text;
  const advice = failure.ending.code === 127 ? '\nInstall Go, or set "program" to the command that starts it.' : '';
  throw new MeasurementError(failure.message + advice);
}

async function packagesWithBenchmarks(
  scope: ProcessScope,
  go: string,
  { packages, build }: GoFlags,
): Promise<Pick<GoPackage, 'importPath' | 'folder'>[]> {
  const form = '{{.ImportPath}}\t{{.Dir}}{{range .TestGoFiles}}\t{{.}}{{end}}{{range .XTestGoFiles}}\t{{.}}{{end}}';
  const listed = await ask(scope, go, ['list', ...build, '-f', form, ...(packages.length > 0 ? packages : ['./...'])]);
  return listed.split('\n').flatMap((line) => {
    const [importPath = '', folder = '', ...files] = line.split('\t');
    const hasBenchmark = (file: string): boolean => /\bfunc\s+Benchmark/.test(readFileSync(join(folder, file), 'utf8'));
    return files.some(hasBenchmark) ? { importPath, folder } : [];
  });
}

/** Only the last `-ldflags` counts, so this one repeats the user's. */
function alignmentFlags({ GOVERSION, GOFLAGS }: GoSettings, build: string[]): string[] {
  if (Number(/go1\.(\d+)/.exec(GOVERSION)?.[1]) < FIRST_GO_THAT_ALIGNS) return [];
  const inherited = (GOFLAGS.match(/'[^']*'|"[^"]*"|\S+/g) ?? []).map((flag) => flag.replace(/^(['"])(.*)\1$/, '$2'));
  const own = [...inherited, ...build].findLast((flag) => /^--?ldflags=/.test(flag)) ?? '-ldflags=';
  return own.includes('-funcalign') ? [] : [`${own}${own.endsWith('=') ? '' : ' '}${ALIGNMENT}`];
}

/** Go refuses an overlay on a toolchain that it has downloaded into its module cache, but not through a link. */
function withOwnStopwatch(go: string, settings: GoSettings, folder: string): { go: string; flags: string[] } {
  if (settings.GOOS !== 'linux') return { go, flags: [] };
  const isDownloaded = isInside(settings.GOMODCACHE, settings.GOROOT);
  const root = isDownloaded ? join(folder, 'goroot') : settings.GOROOT;
  if (isDownloaded) symlinkSync(settings.GOROOT, root);
  const overlay = writeOverlay(root, folder);
  return {
    go: isDownloaded ? `GOTOOLCHAIN=local GOROOT=${shellQuote(root)} ${shellQuote(join(root, 'bin/go'))}` : go,
    flags: overlay ? [`-overlay=${overlay}`] : [],
  };
}

/** Builds a test program in `folder` for each package that has benchmarks. */
export async function buildPackages(
  scope: ProcessScope,
  go: string,
  flags: GoFlags,
  folder: string,
): Promise<GoPackage[]> {
  const names = ['GOROOT', 'GOMODCACHE', 'GOVERSION', 'GOFLAGS', 'GOOS'];
  const settings: GoSettings = JSON.parse(await ask(scope, go, ['env', '-json', ...names]));
  const builder = withOwnStopwatch(go, settings, folder);
  const args = ['test', '-c', '-vet=off', ...flags.build, ...alignmentFlags(settings, flags.build), ...builder.flags];
  const built: GoPackage[] = [];
  for (const found of await packagesWithBenchmarks(scope, go, flags)) {
    const program = join(folder, `${built.length}-${found.importPath.split('/').at(-1)}.test`);
    const script = callOf(builder.go, [...args, '-o', program, found.importPath]);
    const { failure } = await printedBy(scope, script, { subject: 'Its build' });
    built.push({ ...found, program, error: failure?.message });
  }
  return built;
}
