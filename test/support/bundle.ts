import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { build } from 'esbuild';
import { execa } from 'execa';
import { globSync } from 'tinyglobby';

const ROOT = join(import.meta.dirname, '../..');
const MODULES = join(ROOT, 'build/modules');

/** The file of src/, bench/ or scripts/ that an import names, if it names one. */
function sourceOf(specifier, importer) {
  const file = specifier.startsWith('.') ? relative(ROOT, join(dirname(importer), specifier)) : '';
  return /^(src|bench|scripts)\/.*\.ts$/.test(file) ? file : undefined;
}

/**
 * Gives tests the compiled form of what they import from those folders. Vitest would transform each of those files,
 * and make a getter of every import, which slows the simulations.
 */
export const compiledModules = {
  name: 'compiled-modules',
  enforce: 'pre',
  resolveId(specifier, importer = '') {
    const file = importer.startsWith(join(ROOT, 'test')) && sourceOf(specifier, importer);
    return file ? join(MODULES, file.replace(/ts$/, 'js')) : undefined;
  },
};

/** `bundle` is the folder that has the scripts of the pages and the threads. */
export async function compileModules(bundle) {
  const imported = globSync('test/**/*.ts', { cwd: ROOT, absolute: true, ignore: ['test/fixtures'] }).flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)].flatMap(
      ([, specifier]) => sourceOf(specifier, file) ?? [],
    ),
  );
  rmSync(MODULES, { recursive: true, force: true });
  await build({
    absWorkingDir: ROOT,
    entryPoints: [...new Set(imported)],
    outbase: '.',
    outdir: MODULES,
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    sourcemap: true,
    logLevel: 'error',
  });
  // Those scripts are looked for beside the chunks.
  for (const part of ['dashboard', 'flame-graph', 'threads', 'vitest'])
    symlinkSync(join(ROOT, bundle, part), join(MODULES, part));
}

/** Processes run the bundle, as users do. It is built anew, since dist/ may be older than the source. */
export default async function bundle() {
  await Promise.all([
    execa('tsx', ['scripts/bundle.ts', 'build/dist'], { preferLocal: true, stdio: 'inherit' }),
    compileModules('build/dist'),
  ]);
}
