import type { Results } from './results.ts';

/** Names results that several sources, such as targets, may print alike. The first source keeps the plain name. */
export class SourcedNames {
  readonly #firstSources = new Map<string, string>();
  readonly #printed: [name: string, printed: string][] = [];

  nameOf(printed: string, source: string): string {
    if (!this.#firstSources.has(printed)) this.#firstSources.set(printed, source);
    const name = this.#firstSources.get(printed) === source ? printed : `${printed} (${source})`;
    this.#printed.push([name, printed]);
    return name;
  }

  recordFormerNames(results: Results): void {
    results.formerlyCalled(this.#printed);
  }
}
