import { readFileSync } from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import { glob } from 'tinyglobby';
import { askGit } from '../../../git/queries.ts';
import { groupBy } from '../../../model/group-by.ts';
import type { Frame } from '../../../model/stacks.ts';
import { orEmpty } from '../../../system/process/process-table.ts';
import type { ProgramContext } from '../../../system/process/program.ts';
import type { JavaFrame } from './samples.ts';

const SOURCE_FILES = '**/*.{java,kt,scala,groovy}';

function textOf(file: string): string {
  return orEmpty(() => readFileSync(file, 'utf8'));
}

function packageIn(text: string): string {
  return /^\s*package\s+([\w.]+)/m.exec(text)?.[1] ?? '';
}

function typesIn(text: string): string[] {
  return [...text.matchAll(/\b(?:class|interface|enum|record|object|trait)\s+(?=(\w+))/g)].map(([, name = '']) => name);
}

/** Gives each frame its file in the checkout, or else its package. */
export async function sourceFinder(context: ProgramContext): Promise<(frame: JavaFrame) => Frame> {
  const cwd = (await askGit(context, 'rev-parse', '--show-toplevel')) ?? context.cwd;
  const files = await glob(SOURCE_FILES, {
    cwd,
    absolute: true,
    ignore: '**/node_modules',
    followSymbolicLinks: false,
  });
  // A build may have copied a source file to a deeper folder.
  files.sort((a, b) => a.length - b.length || a.localeCompare(b));
  const byStem = groupBy(files, (file) => basename(file, extname(file)));

  const find = (inPackage: string, outer: string): string | undefined => {
    // Kotlin puts the functions of `Cart.kt` into a class `CartKt`.
    const named = [outer, outer.replace(/Kt$/, '')].flatMap((stem) => byStem.get(stem) ?? []);
    const folder = inPackage.replaceAll('.', '/');
    const declares = (file: string): boolean =>
      dirname(file).endsWith(folder) && packageIn(textOf(file)) === inPackage && typesIn(textOf(file)).includes(outer);
    return named.find((file) => packageIn(textOf(file)) === inPackage) ?? files.find(declares);
  };
  const found = new Map<string, string>();
  return ({ type, method, line }) => {
    const dot = type.lastIndexOf('.');
    const [inPackage, own] = [type.slice(0, Math.max(0, dot)), type.slice(dot + 1)];
    if (!found.has(type)) found.set(type, find(inPackage, own.split('$')[0] ?? '') ?? inPackage);
    // Lambdas and anonymous classes are numbered, so a new one would rename the others.
    return { name: `${own}.${method}`.replace(/\$\d+(?=[$.]|$)/g, ''), file: found.get(type) ?? '', line };
  };
}
