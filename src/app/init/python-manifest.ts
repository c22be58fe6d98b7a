// What a Python project says that its tests need.
import type { ProjectFolder } from './survey.ts';

const PURPOSES = ['dev', 'test', 'tests', 'testing', 'bench', 'benchmark', 'benchmarks'];

type Named = [name: string, text: string];

/** The tables of a TOML or INI file, whose headers stand at the start of a line. */
function tablesIn(text: string): Named[] {
  const tables = text.matchAll(/^\[+([\w."' -]+)\]+(.*?)(?=^\[|$(?![\s\S]))/gms);
  return [...tables].map(([, name = '', body = '']) => [name.replace(/["' ]/g, ''), body]);
}

function keysOf(tables: Named[], table: string): Named[] {
  const body = tables.find(([name]) => name === table)?.[1] ?? '';
  return body.split(/^(?=["']?[\w-]+["']? *=)/m).flatMap((entry): Named[] => {
    const [, name, value = ''] = /^["']?([\w-]+)["']? *=(.*)/s.exec(entry) ?? [];
    return name ? [[name, value]] : [];
  });
}

/** Those with a usual name, or else the first that lists pytest. */
function forTests(lists: Named[]): string[] {
  const usual = lists.filter(([name]) => PURPOSES.includes(name));
  const chosen = usual.length > 0 ? usual : lists.filter(([, text]) => /\bpytest\b/.test(text)).slice(0, 1);
  return [...new Set(chosen.map(([name]) => name))];
}

export class PythonManifest {
  readonly #project: ProjectFolder;
  readonly #tables: Named[];

  constructor(project: ProjectFolder) {
    this.#project = project;
    this.#tables = tablesIn(project.text('pyproject.toml'));
  }

  /** Whether pyproject.toml has this table, or one inside it. */
  has(table: string): boolean {
    return this.#tables.some(([name]) => `${name}.`.startsWith(`${table}.`));
  }

  /** The value of a key of pyproject.toml, if it is a string. */
  text(table: string, key: string): string | undefined {
    const value = keysOf(this.#tables, table).find(([name]) => name === key)?.[1] ?? '';
    return /^ *(["'])(.*?)\1/.exec(value)?.[2];
  }

  backend(): string {
    return this.text('build-system', 'build-backend') ?? 'setuptools';
  }

  groups(): string[] {
    return forTests(keysOf(this.#tables, 'dependency-groups'));
  }

  poetryGroups(): string[] {
    return forTests(
      this.#tables.flatMap(([table, body]): Named[] => {
        const name = /^tool\.poetry\.group\.([\w-]+)/.exec(table)?.[1];
        return name ? [[name, body]] : [];
      }),
    );
  }

  extras(): string[] {
    const script = /\bextras_require\b.*/s.exec(this.#project.text('setup.py'))?.[0] ?? '';
    return forTests([
      ...keysOf(this.#tables, 'project.optional-dependencies'),
      ...keysOf(this.#tables, 'tool.poetry.extras'),
      ...keysOf(tablesIn(this.#project.text('setup.cfg')), 'options.extras_require'),
      ...[...script.matchAll(/["']([\w-]+)["'] *:/g)].map(([, name = '']): Named => [name, '']),
    ]);
  }

  requirementFiles(): string[] {
    const paths = PURPOSES.flatMap((name) => [
      `requirements-${name}.txt`,
      `requirements_${name}.txt`,
      `${name}-requirements.txt`,
      `requirements/${name}.txt`,
      `${name}/requirements.txt`,
    ]);
    return ['requirements.txt', ...paths].filter((path) => this.#project.has(path));
  }
}
