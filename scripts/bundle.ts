// Builds dist/, or the folder given as the first argument.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Metafile, type Plugin } from 'esbuild';
import { writeDeclarations } from './declarations.ts';

const outdir = process.argv[2] ?? 'dist';

/** Bundled CommonJS reaches `require` through one helper. Only that chunk gets it, as doing so for all slows the start. */
function provideRequire(files: string[]): void {
  const [file, ...others] = files.filter((name) => readFileSync(name, 'utf8').includes('Dynamic require of'));
  if (!file || others.length > 0) throw new Error("Exactly one chunk should hold esbuild's helper for require.");
  const lines = [
    "import { createRequire as __createRequire } from 'node:module';",
    'const require = __createRequire(import.meta.url);',
  ];
  writeFileSync(file, [...lines, readFileSync(file, 'utf8')].join('\n'));
}

/**
 * @actions/core does not declare that its modules are free of side effects. Its OIDC client would then stay in the
 * bundle unused, and make every start of the Action load a whole HTTP library.
 */
const unusedOidcClient: Plugin = {
  name: 'unused-oidc-client',
  setup(builder) {
    builder.onResolve({ filter: /^\.\/oidc-utils\.js$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path),
      sideEffects: false,
    }));
  },
};

function licences(metafiles: Metafile[]): string {
  const outputs = metafiles.flatMap((metafile) => Object.values(metafile.outputs));
  const inputs = outputs.flatMap((output) => Object.keys(output.inputs));
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const entries = [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    const texts = files.sort().map((file) => readFileSync(join(folder, file), 'utf8').trim());
    return [`${name} ${version} (${license ?? 'see below'})`, ...texts].join('\n\n');
  });
  return `${[...new Set(entries)].sort().join(`\n\n${'-'.repeat(72)}\n\n`)}\n`;
}

rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: {
    index: 'src/index.ts',
    cli: 'src/cli/main.ts',
    action: 'src/action.ts',
    plugin: 'src/plugin.ts',
    'threads/metrics': 'src/probes/metrics/thread.ts',
  },
  outdir,
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  plugins: [unusedOidcClient],
  // better-sqlite3 looks for ../prebuilds from its chunk.
  define: { __dirname: 'import.meta.dirname' },
  legalComments: 'none',
  metafile: true,
  logLevel: 'warning',
});
provideRequire(Object.keys(metafile.outputs));
// The dashboard's page embeds these two, and so carries uPlot's licence itself.
const page = await build({
  entryPoints: ['src/report/dashboard/browser/main.ts', 'src/report/dashboard/browser/style.css'],
  outdir: join(outdir, 'dashboard'),
  bundle: true,
  minify: true,
  target: 'es2023',
  banner: { js: `/* uPlot\n${readFileSync('node_modules/uplot/LICENSE', 'utf8').replaceAll('\r', '').trim()}\n*/` },
  legalComments: 'none',
  metafile: true,
  logLevel: 'warning',
});
const flameGraph = await build({
  entryPoints: ['src/report/flame-graph/browser/main.ts'],
  outdir: join(outdir, 'flame-graph'),
  bundle: true,
  minify: true,
  target: 'es2023',
  legalComments: 'none',
  metafile: true,
  logLevel: 'warning',
});
// Vitest loads these two in its own processes, so each is one file.
for (const [name, format, extension] of [
  ['reporter', 'esm', 'mjs'],
  ['worker', 'cjs', 'cjs'],
] as const) {
  await build({
    entryPoints: [`src/workloads/suite/vitest/inside/${name}.ts`],
    outfile: join(outdir, 'vitest', `${name}.${extension}`),
    bundle: true,
    format,
    platform: 'node',
    target: 'node18',
    logLevel: 'warning',
  });
}
writeDeclarations(join(outdir, 'types'));
cpSync('node_modules/better-sqlite3/prebuilds', join(outdir, 'prebuilds'), { recursive: true });
writeFileSync(join(outdir, 'LICENSES.txt'), licences([metafile, page.metafile, flameGraph.metafile]));
// The Action may be copied without the repository's own package.json.
writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }\n');
