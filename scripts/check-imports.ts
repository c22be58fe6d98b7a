// Fails when a folder of src/ imports from its own row or a lower one.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

const ROWS = [
  ['model', 'stats'],
  ['system'],
  ['config', 'formats', 'analysis'],
  ['measure', 'history', 'report'],
  ['ci'],
  ['commands'],
  ['arguments'],
  ['cli.ts', 'action.ts', 'plugin.ts'],
];

const source = process.argv[2] ?? 'src';
const partOf = (path: string): string => relative(source, path).split(sep)[0] ?? '';
const rowOf = (part: string): number => ROWS.findIndex((row) => row.includes(part));

function faultsIn(file: string): string[] {
  const part = partOf(file);
  if (rowOf(part) < 0) return [`${file}: ${part} has no row in scripts/check-imports.ts`];
  return [...readFileSync(file, 'utf8').matchAll(/(?:from|import)\s*\(?\s*['"]([^'"]+)['"]/g)].flatMap(
    ([, specifier = '']) => {
      if (!specifier.startsWith('.')) {
        const doesIo = /^(node:(fs|net|http|child_process|os)|execa|undici)/.test(specifier);
        return rowOf(part) === 0 && doesIo ? `${file}: ${part} does no I/O, but imports ${specifier}` : [];
      }
      const target = partOf(join(dirname(file), specifier));
      const isAllowed = target === part || (rowOf(target) >= 0 && rowOf(target) < rowOf(part));
      return isAllowed ? [] : `${file}: ${part} may not import from ${target}`;
    },
  );
}

const files = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
const faults = files.flatMap((file) => faultsIn(join(source, file)));
console.log(faults.join('\n') || `The imports of ${files.length} files point the right way.`);
process.exitCode = faults.length > 0 ? 1 : 0;
