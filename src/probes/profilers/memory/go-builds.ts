import { readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { glob } from 'tinyglobby';
import { MeasurementError } from '../../../model/errors.ts';
import { shellQuote } from '../../../model/shell-quote.ts';
import type { Environment } from '../../../model/variables.ts';
import { isInside, realPathOf } from '../../../system/paths.ts';
import { type ProgramContext, runProgram } from '../../../system/process/program.ts';
import { isGoProgram } from '../processes.ts';
import { benchmarksWithAgent, mainWithAgent } from './go-agent.ts';
import type { HeapSession, Launch } from './heap-profiler.ts';

/** The settings of a program's build that choose its code. Without `-trimpath`, its files can be found. */
const BUILD_SETTING = /^\tbuild\t(-(?:tags|ldflags|gcflags)|CGO_ENABLED|GOEXPERIMENT|GOAMD64)=(.*)$/gm;
const WORD = /"[^"$`\\]*"|'[^']*'|[^\s;&|<>()"']+/g;

interface Overlay {
  file: string;
  mains: string[];
}

async function go(context: ProgramContext, ...words: string[]): Promise<string> {
  const { failed, stdout, stderr } = await runProgram('go', words, context, {});
  if (failed)
    throw new MeasurementError(
      `A Go program is built again with a memory profiler, but \`go ${words[0]}\` failed. ${stderr || 'Put `go` on the PATH.'}`,
    );
  return stdout;
}

/** Puts the agent into every program of the checkout, and into benchmarks. */
async function writeOverlay({ top, target }: HeapSession, folder: string): Promise<Overlay> {
  const Replace: Record<string, string> = {};
  const replace = (file: string, edit: (source: string) => string | undefined): boolean => {
    const [text, copy] = [edit(readFileSync(file, 'utf8')), join(folder, `${Object.keys(Replace).length}.go`)];
    if (text === undefined) return false;
    writeFileSync(copy, text);
    Replace[file] = copy;
    return true;
  };
  const ignore = ['**/{vendor,node_modules,testdata}/**', '**/*_test.go'];
  const sources = await glob('**/*.go', { cwd: realPathOf(top), absolute: true, ignore, followSymbolicLinks: false });
  const [root = '', modules = ''] = (await go(target, 'env', 'GOROOT', 'GOMODCACHE')).split('\n');
  // Go refuses an overlay on what it has downloaded.
  const isEditable = (file: string): boolean => !isInside(modules, file);
  const mains = sources.filter(isEditable).filter((file) => replace(file, mainWithAgent));
  if (isEditable(root)) replace(join(root, 'src/testing/benchmark.go'), benchmarksWithAgent);
  const file = join(folder, 'overlay.json');
  writeFileSync(file, JSON.stringify({ Replace }));
  return { file, mains };
}

/** Builds a program of the checkout again, with the settings that it records of its own build. */
async function rebuild({ target, top }: HeapSession, program: string, overlay: Overlay, copy: string): Promise<void> {
  const info = await go(target, 'version', '-m', program);
  const [flags, env]: [string[], Environment] = [[], { ...target.env }];
  for (const [, key = '', written = ''] of info.matchAll(BUILD_SETTING)) {
    const value: string = written.startsWith('"') ? JSON.parse(written) : written;
    if (key.startsWith('-')) flags.push(`${key}=${value}`);
    else env[key] = value;
  }
  // `go build main.go` records no package, but the program holds the paths of its sources.
  const bytes = readFileSync(program);
  const path = /^\tpath\t(.+)$/m.exec(info)?.[1] ?? '';
  const main = overlay.mains.find((file) => bytes.includes(file)) ?? overlay.mains[0];
  const isTest = path.endsWith('.test');
  const source = path === 'command-line-arguments' ? main : path.replace(/\.test$/, '');
  const near = isTest || !main ? dirname(program) : dirname(main);
  const cwd = isInside(realPathOf(top), near) ? near : target.cwd;
  const verb = isTest ? ['test', '-c', '-vet=off'] : ['build', '-buildvcs=false'];
  const files = source === main ? await glob('*.go', { cwd, ignore: ['*_test.go'] }) : [source ?? '.'];
  await go({ ...target, cwd, env }, ...verb, ...flags, `-overlay=${overlay.file}`, '-o', copy, ...files);
}

/**
 * `go run` and `go test` get the agent through GOFLAGS. A program that `setup` built is built again in `folder`, and
 * that copy takes its place in the script.
 */
export async function withGoAgent(session: HeapSession, folder: string): Promise<Launch> {
  const { script, target, top } = session;
  const overlay = await writeOverlay(session, folder);
  const copies = new Map<string, string>();
  for (const word of new Set(script.match(WORD))) {
    const program = realPathOf(resolve(target.cwd, word.replace(/^["']|["']$/g, '')));
    const isBuiltHere = word.includes('/') && isInside(realPathOf(top), program) && isGoProgram(program);
    if (!isBuiltHere) continue;
    const copy = join(folder, `copy-${copies.size}`, basename(program));
    await rebuild(session, program, overlay, copy);
    copies.set(word, shellQuote(copy));
  }
  return {
    script: script.replace(WORD, (word) => copies.get(word) ?? word),
    env: { GOFLAGS: `${await go(target, 'env', 'GOFLAGS')} '-overlay=${overlay.file}'`.trim() },
  };
}
