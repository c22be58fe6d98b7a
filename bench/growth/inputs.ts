/** Only the benchmark `a` is measured. */
export interface Input {
  /** The lines of YAML under `benchmarks`. */
  benchmarks: string;
  /** The file named `data`. */
  data?: string;
}

const repeated = (count: number, line: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => line(at)).join('');

export const SMALLEST: Input = { benchmarks: '  a: { http: / }\n' };

/** Each step has a secret of its own, and uses what the one before it saved. */
function steps(count: number): Input {
  const step = (at: number): string =>
    `      s${at}: { http: { path: "/${at ? `{{ v${at - 1} }}` : ''}", headers: { X-Token: token-${at} } }, save: { v${at}: json.id } }\n`;
  return { benchmarks: `  a:\n    steps:\n${repeated(count, step)}` };
}

const LOGIN = '  a: { data: data, http: "/{{ user }}/{{ password }}" }\n';
const userOf = (at: number): string => `user${String(at).padStart(8, '0')}`;
const passwordOf = (at: number): string => `pw!${(at * 7919).toString(36).padStart(14, 'x')}`;

/** A row has 31 bytes. */
function csv(rows: number): Input {
  return { benchmarks: LOGIN, data: `user,password\n${repeated(rows, (at) => `${userOf(at)},${passwordOf(at)}\n`)}` };
}

function jsonLines(rows: number): Input {
  const line = (at: number): string => `${JSON.stringify({ user: userOf(at), password: passwordOf(at) })}\n`;
  return { benchmarks: LOGIN, data: repeated(rows, line) };
}

function sharingData(count: number): Input {
  const other = (at: number): string => `  b${at}: { <<: *a, http: "/${at}/{{ user }}" }\n`;
  return { ...csv(10_000), benchmarks: LOGIN.replace('{', '&a {') + repeated(count - 1, other) };
}

function lists(entries: number, values: number): Input {
  const levels = Array.from({ length: values }, (_, at) => at + 1).join();
  return {
    benchmarks: SMALLEST.benchmarks + repeated(entries, (at) => `  b${at}: { http: /, concurrency: [${levels}] }\n`),
  };
}

function nestedAliases(depth: number): Input {
  const level = (at: number): string => `  b${at + 1}: &b${at + 1} [${Array(9).fill(`*b${at}`).join(', ')}]\n`;
  return { benchmarks: `  b0: &b0 [x]\n${repeated(depth, level)}` };
}

/** Ten times the usual size is near its limit. */
export const GROWING: { what: string; usual: number; make(size: number): Input }[] = [
  { what: 'steps of a scenario', usual: 400, make: steps },
  { what: 'rows of CSV, with passwords', usual: 150_000, make: csv },
  { what: 'rows of JSON Lines, with passwords', usual: 85_000, make: jsonLines },
  { what: 'benchmarks that share an alias and a data file', usual: 500, make: sharingData },
];

export const TOO_LARGE: { what: string; make(): Input }[] = [
  { what: '6,000 steps', make: () => steps(6000) },
  { what: 'Lists that make 9,000 benchmarks', make: () => lists(90, 100) },
  { what: '62 MB of data', make: () => csv(2_000_000) },
  { what: 'Aliases that make billions of values', make: () => nestedAliases(12) },
];
