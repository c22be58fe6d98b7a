// Fails when a folder of src/ imports from its own row or a lower one, or when files import each other in a circle.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

const ROWS = [
  ['model', 'stats'],
  ['system'],
  ['git', 'recording'],
  ['config', 'formats'],
  ['subject'],
  ['probes'],
  ['workloads'],
  ['verdict'],
  ['study'],
  ['trend', 'history'],
  ['report'],
  ['validity'],
  ['bisect', 'cache', 'ci'],
  ['app'],
  ['cli', 'library'],
  ['index.ts', 'action.ts', 'plugin.ts'],
];
/** These own the process. Everything else gets its folder, environment and signal from a context. */
const OWNERS_OF_THE_PROCESS = ['cli', 'library', 'action.ts', 'plugin.ts'];
/** Publishing to GitHub Actions goes through its toolkit, and colour through the terminal. Both belong to the process. */
const PROCESS_USERS = ['ci/runners/github-actions/runner.ts', 'report/table.ts'];
/** These run in another tool's process. */
const GUESTS = 'workloads/suite/vitest/inside/';

const source = process.argv[2] ?? 'src';
const partOf = (path: string): string => relative(source, path).split(sep)[0] ?? '';
const rowOf = (part: string): number => ROWS.findIndex((row) => row.includes(part));

function specifiersIn(file: string): string[] {
  return [...readFileSync(file, 'utf8').matchAll(/(?:from|import)\s*\(?\s*['"]([^'"]+)['"]/g)].map(
    ([, name = '']) => name,
  );
}

function layerFaults(file: string): string[] {
  const part = partOf(file);
  if (rowOf(part) < 0) return [`${file}: ${part} has no row in scripts/check-imports.ts`];
  return specifiersIn(file).flatMap((specifier) => {
    if (!specifier.startsWith('.')) {
      const doesIo = /^(node:(fs|net|http|child_process|os)|execa|undici)/.test(specifier);
      return rowOf(part) === 0 && doesIo ? `${file}: ${part} does no I/O, but imports ${specifier}` : [];
    }
    const target = partOf(join(dirname(file), specifier));
    const isAllowed = target === part || (rowOf(target) >= 0 && rowOf(target) < rowOf(part));
    return isAllowed ? [] : `${file}: ${part} may not import from ${target}`;
  });
}

/** The inspector's console talks to a debugger, and prints nothing. */
function processFaults(file: string): string[] {
  if (OWNERS_OF_THE_PROCESS.includes(partOf(file)) || PROCESS_USERS.includes(relative(source, file))) return [];
  if (relative(source, file).startsWith(GUESTS)) return [];
  const [use] =
    /\b(process\.(env|cwd|chdir|argv|exit|exitCode|stdout|stderr)|(?<!inspector\.)console\.\w+)\b/.exec(
      readFileSync(file, 'utf8'),
    ) ?? [];
  return use ? [`${file}: takes ${use} from the process, not from its context`] : [];
}

/** Imports of types count too. */
function circlesAmong(files: string[]): string[] {
  const unvisited = new Set(files);
  const visit = (file: string, path: string[]): string[] => {
    if (path.includes(file)) return [`a circle: ${[...path.slice(path.indexOf(file)), file].join(' -> ')}`];
    if (!unvisited.delete(file)) return [];
    const imported = specifiersIn(file).filter((specifier) => specifier.startsWith('.'));
    return [...new Set(imported)].flatMap((specifier) => visit(join(dirname(file), specifier), [...path, file]));
  };
  return files.flatMap((file) => visit(file, []));
}

const files = readdirSync(source, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'))
  .sort()
  .map((file) => join(source, file));
const faults = [...files.flatMap(layerFaults), ...files.flatMap(processFaults), ...circlesAmong(files)];
console.log(faults.join('\n') || `The imports of ${files.length} files point the right way, and form no circle.`);
process.exitCode = faults.length > 0 ? 1 : 0;
