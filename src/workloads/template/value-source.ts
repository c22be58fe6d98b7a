import type { Secrets } from '../../model/secrets.ts';
import { expand } from '../../model/variables.ts';
import type { Target } from '../../subject/target.ts';
import { Draws, type Phase } from './built-ins.ts';
import type { DataTable } from './data-file.ts';
import { isVariable } from './names.ts';
import type { Values } from './template.ts';

const learntFrom = new WeakMap<DataTable, Secrets>();

export function learnSecretColumns(data: DataTable, secrets: Secrets): void {
  if (learntFrom.get(data) === secrets) return;
  learntFrom.set(data, secrets);
  data.forEachSecret((secret) => secrets.addOneOfMany(secret, true));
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
    this.#columns = distinct.filter((name) => data?.columns.has(name));
    this.#others = distinct.filter((name) => !data?.columns.has(name));
    this.#variables = this.#others.filter(isVariable).map((name) => [name, expand(name, env)]);
    if (data) learnSecretColumns(data, secrets);
  }

  /** Without data there is one row, which is empty. */
  get rows(): number {
    return this.#data?.length ?? 1;
  }

  /** The rows repeat, and a negative index counts from the last. */
  row(index: number): Values {
    const values: Values = new Map(this.#variables);
    const row = ((index % this.rows) + this.rows) % this.rows;
    for (const column of this.#columns) values.set(column, this.#data?.cell(row, column));
    return values;
  }

  /** `saved` are names that a step gives their values, though a built-in has the same. */
  draws(phase: Phase, saved?: Set<string>): Draws {
    const names = this.#others.filter((name) => !saved?.has(name));
    return new Draws(this.#benchmark, phase, names);
  }
}
