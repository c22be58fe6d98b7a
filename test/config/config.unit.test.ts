import { expect, test } from 'vitest';
import { Project } from '../support/project.ts';

const HEAD = 'setup: touch started\nserver: {run: touch started}\nbenchmarks:\n  search:\n';

test.each([
  [`${HEAD}    http: /a\n    concurency: 4`, '6:5: unknown key "concurency". Did you mean "concurrency"?'],
  [`${HEAD}    http: {pth: /a}`, '5:12: unknown key "pth". Did you mean "path"?'],
  [
    `${HEAD}    http: {path: /a, expect: {status: ok}}`,
    '5:39: expected a whole number from 200 to 599, but found "ok".',
  ],
  [`${HEAD}    http: search`, '5:11: expected a path such as /health'],
  [
    `${HEAD}    http: /a\n    duration: 30`,
    '6:15: expected a duration with its unit, such as 500ms, 30s or 2m, but found 30.',
  ],
  [`${HEAD}    http: /a\n    duration: 30s later`, '6:15: expected a duration'],
  [`${HEAD}    http: /a\n    threshold: 5`, '6:16: expected a percentage, such as 5%, but found 5.'],
  [`${HEAD}    http: /a\n    concurrency: [1, 0]`, '6:22: expected a whole number from 1 to 10,000, but found 0.'],
  [`${HEAD}    http: /a\n    concurrency: 1000000`, '6:18: expected a whole number from 1 to 10,000'],
  [`${HEAD}    http: /a\n    iterations: 100000001`, '6:17: expected a whole number from 1 to 100,000,000'],
  [`${HEAD}    http: /a\n    concurrency: [2, 2]`, '4:3: two benchmarks are named "search/concurrency=2"'],
  [`${HEAD}    http: /a\n    command: ls`, '5:5: a benchmark has "command" or "http", not both.'],
  [`${HEAD}    iterations: 3`, '4:3: this benchmark does not say what to measure.'],
  [`${HEAD}    command: ls\n    concurrency: 2`, '6:5: "concurrency" is for "http"'],
  [
    `${HEAD}    http: /a\n    gate: {latncy.p90: 10%}`,
    '6:12: this benchmark has no metric "latncy". Did you mean "latency"?',
  ],
  [`${HEAD}    http: /a\n    gate: {latency.p98: 10%}`, '6:12: unknown statistic "p98".'],
  [
    `${HEAD}    http: /a\n    limits: [latency.p95 < 200]`,
    '6:14: "200" does not fit latency. Give the bound a unit like this: 200ms',
  ],
  [`${HEAD}    http: /a\n    limits: [checks > 99]`, '6:14: "99" does not fit checks.'],
  [`${HEAD}    http: /a\n    limits: [latency fast]`, '6:14: cannot read the limit "latency fast".'],
  [`${HEAD}    http: {path: /a, headers: {authorization: Bearer $NOPE}}`, '5:47: the variable NOPE is not set.'],
  [`${HEAD}    http: "http://"`, '5:11: this is not a valid address.'],
  [`${HEAD}\thttp: /a`, '5:1: Tabs are not allowed as indentation. Indent with spaces.'],
  [`${HEAD}    http: /a\n  search: {http: /b}`, '6:3: Map keys must be unique.'],
  [`${HEAD}    http: *nothing`, '5:11: Unresolved alias'],
  [`${HEAD}    http: &own {body: [*own]}`, '5:24: Unresolved alias *own'],
  [`${HEAD}    http: {form: {a: 1, a: 2}}`, '5:25: Map keys must be unique. To repeat a field, give it a list'],
  ['benchmarks:\n  a: {http: /a}', '2:13: a path needs a server.'],
  [
    `${HEAD}    llm: {output-tokens: 8}\n    cohort: {}\n    rate: 2/s`,
    '7:5: a cohort releases all its jobs at once, so it has no rate. Remove "rate"',
  ],
  [
    `${HEAD}    llm: {output-tokens: 8}\n    cohort: {}\n    concurrency: 2`,
    '7:5: all the jobs of a cohort are in flight together.',
  ],
  [`${HEAD}    llm: {}\n    cohort: {}`, '5:5: a cohort needs an exact output length.'],
  [`${HEAD}    llm: {dataset: a.txt}\n    cohort: {}`, '5:11: the prompts of a cohort have one exact size'],
  [`${HEAD}    http: /a\n    cohort: {}`, '6:5: "cohort" is for "llm"'],
  [`${HEAD}    llm: {output-tokens: 8, max-output-tokens: 8}`, '5:29: "output-tokens" forces a length'],
  [`${HEAD}    llm: {max-prompt-tokens: 8}`, '5:11: "max-prompt-tokens" filters a dataset or a trace.'],
  [`${HEAD}    llm: {extra-body: {stream: false}}`, '5:24: Pacenote manages "stream" itself.'],
  [`${HEAD}    llm: {prompt-tokens: {min: 9, max: 8}}`, '5:26: "min" is above "max".'],
  [`${HEAD}    llm: {prompt-tokens: {min: 9, mx: 18}}`, '5:35: unknown key "mx". Did you mean "max"?'],
  [`${HEAD}    llm: {prompt-tokens: 0}`, '5:26: expected a whole number from 1 to 10,000,000'],
  [
    `${HEAD}    llm: {output-tokens: {min: 8, max: 9}}\n    cohort: {}`,
    '5:26: the jobs of a cohort must all do the same',
  ],
  [`${HEAD}    llm: {turns: 2}\n    cohort: {}`, '5:11: each job of a cohort is one request.'],
  [`${HEAD}    llm: {trace: a.csv}\n    rate: 2/s`, '6:5: a trace has its own times.'],
  [`${HEAD}    llm: {trace: a.csv, prompt-tokens: 8}`, '5:25: a trace has its own sizes.'],
  [`${HEAD}    llm: {trace: a.csv, speed: 2x}`, '5:32: expected a number from 0.001'],
  [`${HEAD}    llm: {speed: 2}`, '5:11: "speed" is that of a trace.'],
  [`${HEAD}    llm: {inputs: 2}`, '5:11: "inputs" is for embeddings.'],
  [`${HEAD}    llm: {api: embeddings, output-tokens: 2}`, '5:28: "output-tokens" is for generated text'],
  [`${HEAD}    llm: {api: embeddings}\n    gate: {ttft: 5%}`, '6:12: this benchmark has no metric "ttft".'],
  [`${HEAD}    llm: {}\n    gate: {later_turn_ttft: 5%}`, '6:11: "later_turn_ttft" needs conversations.'],
  [`${HEAD}    llm: {}\n    limits: [cached_share > 5%]`, '6:13: "cached_share" needs prompts that begin alike.'],
  [`${HEAD}    llm: {api-key: $NOPE}`, '5:20: the variable NOPE is not set.'],
  [
    `${HEAD}    llm: {output-tokens: 8}\n    limits: [truncated < 80%]`,
    '6:13: "truncated" needs a model that may stop.',
  ],
  [`${HEAD}    llm: {}\n    gate: {goodput: 5%}`, '6:11: "goodput" needs targets.'],
  [
    `${HEAD}    llm: {}\n    concurrency: 8\n    iterations: 4`,
    '6:18: with "iterations" at 4, 8 requests are never in flight.',
  ],
  [
    `${HEAD}    http: /a\n    rate: 200`,
    '6:11: expected a rate from 1/h to 1000000/s, such as 200/s or 30/min, but found 200.',
  ],
  [`${HEAD}    http: /a\n    arrivals: poisson`, '6:5: "arrivals" spaces the requests of a rate.'],
  ['benchmarks:\n  a: {llm: {}}', '2:7: "llm" needs a server.'],
  ['server: {run: x}\nbenchmarks: {a: {llm: {dataset: b.txt}}}', '2:33: there is no file "b.txt".'],
  ['benchmarks:\n  a: ls', '2:6: expected a mapping of keys, but found "ls".'],
  ['server: {ready: /health}\nbenchmarks: {a: {http: /a}}', '1:1: a server needs "run"'],
  ['server: {run: x, ready: {log: "("}}\nbenchmarks: {a: {http: /a}}', '1:31: expected a valid regular expression'],
  ['benchmark:\n  a: {command: ls}', '1:1: unknown key "benchmark". Did you mean "benchmarks"?'],
  ['benchmarks: {}', '1:1: there are no benchmarks.'],
  ['', '1:1: the key "benchmarks" is missing.'],
])('%j is refused before anything starts', async (config, message) => {
  const project = Project.withConfig(config);
  const { exitCode, stderr } = await project.pacenote(['run']);
  expect(stderr.split('\n')).toEqual([expect.stringContaining(`pacenote.yml:${message}`)]);
  expect(exitCode).toBe(2);
  expect(['started', 'pacenote-results', 'baselines'].filter((name) => project.has(name))).toEqual([]);
});

test.each([
  ['size', `# ${'x'.repeat(1_100_000)}`, 'it has 1.10 MB, and the limit is 1 MB'],
  [
    'aliases',
    ['a0: &a0 [x]', ...Array.from({ length: 12 }, (_, i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]`)].join(
      '\n',
    ),
    'Aliases may expand to at most 10 MB',
  ],
  [
    'the size of aliases',
    `a: &a ${'x'.repeat(100_000)}\nb: [${Array(101).fill('*a').join(', ')}]`,
    'pacenote.yml:2:405: Aliases may expand to at most 10 MB',
  ],
  ...[
    ['lists', 5001, { concurrency: Array.from({ length: 2000 }, (_, i) => i + 1), http: 'http://127.0.0.1:1' }],
    [
      'steps',
      6003,
      { steps: Object.fromEntries(Array.from({ length: 2000 }, (_, i) => [`s${i}`, { http: 'http://127.0.0.1:1' }])) },
    ],
  ].map(([name, count, entry]) => [
    `benchmarks, with ${name},`,
    `benchmarks:\n  a: &a ${JSON.stringify(entry)}\n  b: *a\n  c: *a`,
    `pacenote.yml:4:3: this makes at least ${count} benchmarks, and the limit is 5000`,
  ]),
  [
    'benchmarks',
    `benchmarks:\n${Array.from({ length: 5001 }, (_, i) => `  b${i}: {command: ls}`).join('\n')}`,
    'the limit is 5000',
  ],
])('a config past the limit on %s is refused', async (_, config, message) => {
  const { exitCode, stderr } = await Project.withConfig(config).pacenote(['run']);
  expect(stderr).toContain(message);
  expect(exitCode).toBe(2);
});
