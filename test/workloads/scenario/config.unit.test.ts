import { expect, test } from 'vitest';
import { kindOf } from '../../../src/workloads/kinds.ts';
import { Project, readConfig } from '../../support/project.ts';

const FILES = {
  'users.csv': 'user,password\nu1,one\n',
  'ragged.jsonl': '{"a":1}\n{"b":2}\n',
  'body.json': '{"a":"{{ nope }}"}',
};

/** The benchmark's lines start at line 4. */
function read(lines) {
  const text = `server: { url: "http://127.0.0.1:1" }\nbenchmarks:\n  a:\n${lines.replace(/^/gm, '    ')}\n`;
  return readConfig(Project.withConfig(text, FILES).path('pacenote.yml'));
}

test.each([
  ['data: users.csv\nhttp: /{{ usr }}', /:5:11: unknown variable "usr". Did you mean "user"\?/],
  [
    'steps:\n  s:\n    http:\n      path: /\n      body:\n        a: [1, "{{ nothing }}"]',
    /:9:20: unknown variable "nothing". Name a column/,
  ],
  [
    'steps:\n  s:\n    http:\n      path: /\n      headers:\n        X-Id: "{{ nothing }}"',
    /:9:19: unknown variable "nothing"/,
  ],
  ['steps:\n  s:\n    http: { path: /, body-file: body.json }', /:6:37: unknown variable "nope"/],
  ['steps:\n  s: { http: "/{{ id }}" }\n  t: { http: /, save: { id: json.id } }', /:5:\d+: "id" may have no value yet/],
  [
    'steps:\n  s: { http: /, weight: 1, save: { id: json.id } }\n  t: { http: /, weight: 1 }\n  u: { http: "/{{ id }}" }',
    /:7:\d+: "id" may have no value yet/,
  ],
  ['steps:\n  s: { http: "/{{ $UNSET }}" }', /:5:\d+: the variable UNSET is not set/],
  ['steps:\n  s: { http: "/{{ random(9, 1) }}" }', /unknown variable "random\(9, 1\)"/],
  ['data: ragged.jsonl\nhttp: /{{ a }}', /line 2 of "data" has no "a"/],
  ['data: none.csv\nhttp: /', /:4:11: there is no file "none.csv"/],
  ['data: users.csv\nhttp: "http://{{ user }}/"', /:5:\d+: .*(not in the host|not a valid address)/],
  [
    'data: users.csv\nhttp: { path: /, body: { id: {{ user }} } }',
    /:5:34: a value that starts with "\{\{" needs quotes/,
  ],
  ['steps:\n  s: { http: /, save: { id: body.id } }', /:5:\d+: expected json.PATH or header.NAME/],
  ['steps:\n  s: { http: / }\n  t: { http: /, once: true }', /:6:\d+: steps with "once" run first/],
  ['steps:\n  s: { http: /, once: true }', /nothing to time/],
  ['steps:\n  s: { http: /, once: true, think: 1s }', /no part of a pass. Remove "think"/],
  ['steps:\n  s: { http: /, weight: 2 }', /a weight chooses between neighbouring steps/],
  ['steps:\n  2: { http: / }', /cannot be a bare number/],
  ['steps:\n  s: { http: /, gate: { throughput: 5% } }', /no metric "throughput"/],
  ['steps:\n  s: { http: / }\nhttp: /', /"http" or "steps", not both/],
  ['http: { path: /, body: a, form: { a: b } }', /"body" or "form", not both/],
  ['http: { path: /, expect: { json: { "a..b": 1 } } }', /write the field like this/],
  ['http: { path: /, expect: { json: { "a[*].b": 1 } } }', /write the field like this/],
  ['http: "{{ place }}"', /:4:11: braces are filled in only with "data" or "steps"/],
  ['steps:\n  s: { http: "{{ place }}" }', /:5:\d+: unknown variable "place"/],
  ['steps:\n  s: { http: { path: /, form: { a: [b, "{{ c }}"] } } }', /:5:44: unknown variable "c"/],
  ['http: { path: /, form: { a: [] } }', /at least one item/],
  ['http: { path: /, multipart: { a: [{ file: users.csv }, { file: none }] } }', /:4:68: there is no file "none"/],
  ['http: { path: /, multipart: { a: [{ fle: users.csv }] } }', /Did you mean "file"/],
  ['http: /\ninsecure: true\nca-file: ca.pem', /Keep one/],
  ['http: /\nrate: 5/s\ncapacity: { while: latency < 1s }', /:5:5: "capacity" chooses its own rates/],
  ['http: /\ncapacity: { while: [ttft.p99 < 1s] }', /:5:\d+: this benchmark has no metric "ttft"/],
  ['http: /\ncapacity: { while: [throughput > 5/s] }', /follows from the rate/],
  [
    'http: /\ncapacity: { while: latency < 1s }\ngate: { latency: 5% }',
    /:6:\d+: .*no metric "latency". Expected one of: capacity/,
  ],
  ['http: /\ncapacity: { while: latency < 1s, min-rate: 9/s, max-rate: 1/s }', /above "max-rate"/],
  ['command: "true"\ncapacity: { while: latency < 1s }', /"capacity" is for "http" benchmarks/],
  ['llm: { output-tokens: 4 }\ncohort: {}\ncapacity: { while: latency < 1s }', /no rate to search for/],
])('%j is refused', (lines, message) => {
  expect(() => read(lines)).toThrow(message);
});

test('a value that every step of a choice saves is known after it, and a step may have the name of a key', () => {
  const save = 'weight: 1, save: { id: json.id }';
  const lines = `steps:\n  headers: { http: /, once: true }\n  env: { http: /, ${save} }\n  body: { http: { path: /, headers: { a: 1 } }, ${save} }\n  u: { http: "/{{ id }}" }`;
  expect(read(lines).benchmarks[0].parts.map(({ name }) => name)).toEqual(['a/env', 'a/body', 'a/u']);
});

test('what is asked makes a new series, and counts and checks do not', () => {
  const idOf = (lines) => kindOf(read(lines).benchmarks[0]).workloadId(read(lines).benchmarks[0]);
  const steps = (step, more = '') => idOf(`steps:\n  s: { ${step} }\n${more}`);
  const ids = [
    steps('http: /a'),
    steps('http: /b'),
    steps('http: { path: /a, form: { a: x } }'),
    steps('http: { path: /a, form: { a: [y, x] } }'),
    steps('http: /a, think: 1s'),
    steps('http: /a', 'data: users.csv'),
    steps('http: /a', 'http2: true'),
    steps('http: /a', 'capacity: { while: latency < 1s }'),
    steps('http: /a', 'capacity: { while: latency < 2s }'),
  ];
  expect(new Set(ids).size).toBe(ids.length);
  expect(steps('http: { path: /a, expect: { json: { a: 1 } } }', 'iterations: 5\ninsecure: true')).toBe(ids[0]);
});

test('the id of a scenario is worked out once, however many results ask for it', () => {
  const [benchmark] = read('steps:\n  s: { http: /a }').benchmarks;
  const idOf = (changes) => kindOf(benchmark).workloadId({ ...benchmark, ...changes });
  const [step] = benchmark.steps;
  const { request } = step;
  let reads = 0;
  Object.defineProperty(step, 'request', { get: () => ++reads && request });
  expect([idOf(), reads]).toEqual([idOf(), 1]);
  expect(idOf({ concurrency: 2 })).not.toBe(idOf());
});

test('a dropped check, a dropped step and a weaker target count as loosened rules', () => {
  const [before] = read(
    'capacity: { while: latency < 1s }\nsteps:\n  s: { http: { path: /, expect: { json: { a: 1 } } } }\n  t: { http: / }',
  ).benchmarks;
  const [now] = read('capacity: { while: latency < 2s }\nsteps:\n  s: { http: / }').benchmarks;
  expect(kindOf(now).loosenings(before, now)).toEqual([
    '`capacity.while` asks for less',
    '`expect.json` no longer checks `a` in the step `s`',
    'the step `t` is no longer timed',
  ]);
  expect(kindOf(now).loosenings(now, before)).toEqual([]);
});
