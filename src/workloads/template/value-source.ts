import { isSecretName } from '../../model/secret-names.ts';
import type { Secrets } from '../../model/secrets.ts';
import { expand } from '../../model/variables.ts';
import type { Target } from '../../subject/target.ts';
import { Draws, type Phase } from './built-ins.ts';
import type { DataTable } from './data-file.ts';
import { textsIn } from './json.ts';
import { isVariable } from './names.ts';
import type { Values } from './template.ts';

const learntFrom = new WeakMap<DataTable, Secrets>();

/** The secrets in a value: all of it under a name such as `password`, and otherwise its parts that have such a name. */
export function secretsIn(name: string, value: unknown): string[] {
  if (isSecretName(name)) return textsIn(value);
  return typeof value === 'object' ? Object.entries(value ?? {}).flatMap(([key, each]) => secretsIn(key, each)) : [];
}

export function learnSecretColumns(data: DataTable, secrets: Secrets): void {
  if (learntFrom.get(data) === secrets) return;
  learntFrom.set(data, secrets);
  for (const column of data.columns) {
    const isSecret = isSecretName(column);
    for (const { cells } of data.rows) {
      const cell = cells[column];
      if (!isSecret && typeof cell !== 'object') continue;
      for (const text of isSecret ? textsIn(cell) : secretsIn(column, cell)) secrets.addOneOfMany(text, true);
    }
  }
}

/** Gives templates their values from the data, the environment and the built-ins. */
export class ValueSource {
  readonly #benchmark: string;
  readonly #data: DataTable | undefined;
  readonly #columns: string[];
  readonly #variables: [string, string][];
  readonly #others: string[];

  /** `names` are all that the templates use. */
  constructor(benchmark: string, names: string[], data: DataTable | undefined, { env, secrets }: Target) {
    const distinct = [...new Set(names)];
    this.#benchmark = benchmark;
    this.#data = data;
    this.#columns = distinct.filter((name) => data?.columns.includes(name));
    this.#others = distinct.filter((name) => !this.#columns.includes(name));
    this.#variables = this.#others.filter(isVariable).map((name) => [name, expand(name, env)]);
    if (data) learnSecretColumns(data, secrets);
  }

  /** Without data there is one row, which is empty. */
  get rows(): number {
    return this.#data?.rows.length ?? 1;
  }

  /** The rows repeat, and a negative index counts from the last. */
  row(index: number): Values {
    const values: Values = new Map(this.#variables);
    const cells = this.#data?.rows.at(index % this.rows)?.cells;
    for (const column of this.#columns) values.set(column, cells?.[column]);
    return values;
  }

  /** `saved` are names that a step gives their values, though a built-in has the same. */
  draws(phase: Phase, saved: string[] = []): Draws {
    const names = this.#others.filter((name) => !saved.includes(name));
    return new Draws(this.#benchmark, phase, names);
  }
}
