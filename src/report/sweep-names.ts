// How lengths and a load end a benchmark's name. `publish` may add a job's name after them.

function atEndOfName(keys: string): RegExp {
  const setting = String.raw`(?:${keys})=[\d.e+-]+`;
  return new RegExp(`/(${setting}(?:/${setting})*)(?=$| [[(])`);
}

export const LOAD_IN_NAME: RegExp = atEndOfName('concurrency|rate');
export const SETTINGS_IN_NAME: RegExp = atEndOfName('(?:prompt|output|max-output)-tokens|concurrency|rate');

/** Benchmarks that differ only in their load lie on one curve. */
export function curveNameOf(benchmark: string): string {
  return benchmark.replace(LOAD_IN_NAME, '');
}
