import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { argumentsFromInputs } from '../../src/cli/inputs.ts';
import { createProgram } from '../../src/cli/program.ts';
import { examples } from '../support/docs.ts';
import { Project, ROOT, readConfig } from '../support/project.ts';
import { fitsSchema, read } from './template-files.ts';

const filesIn = (folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);
const PIPELINES = filesIn('workflows').filter((path) => path.includes('buildkite'));
const GITLAB_FILES = filesIn('workflows').filter((path) => path.includes('gitlab'));
const WORKFLOWS = [...filesIn('workflows'), ...filesIn('.github/workflows')].filter(
  (path) => ![...PIPELINES, ...GITLAB_FILES].includes(path),
);

/** Each input must be declared, and be a flag of the step's command. A secret is no flag. */
function expectToApply(inputs, declared) {
  expect(Object.keys(declared)).toEqual(expect.arrayContaining(Object.keys(inputs)));
  const { command, webhook, ...flags } = inputs;
  if (webhook) expect(command).toBe('trend');
  const args = argumentsFromInputs(createProgram({}), (name) => inputs[name]?.toString());
  for (const name of Object.keys(flags))
    expect(
      args.map((arg) => arg.split('=')[0]),
      command,
    ).toContain(`--${name}`);
}

test.each(WORKFLOWS)('%s has the least permissions, and inputs that apply', (path) => {
  const { on, permissions: shared, jobs } = parse(read(path));
  expect(on).not.toHaveProperty('pull_request_target');
  for (const { permissions = shared, steps, if: condition } of Object.values(jobs)) {
    const writes = Object.keys(permissions).filter((scope) => permissions[scope] === 'write');
    const isTrusted = condition === "github.event_name == 'push'" || Object.keys(on).join() === 'schedule';
    if (!isTrusted) expect(['', 'pull-requests']).toContain(writes.join());
    if ('workflow_run' in on) expect(steps).toEqual([{ uses: 'OWNER/pacenote@v0', with: { command: 'publish' } }]);
    for (const step of steps.filter(({ uses }) => ['OWNER/pacenote@v0', './'].includes(uses))) {
      expectToApply(step.with ?? {}, parse(read('action.yml')).inputs);
    }
  }
});

test.each(PIPELINES)('%s sets a lasting history, and keys that apply', (path) => {
  for (const { plugins, soft_fail: softFail } of parse(read(path)).steps) {
    expect(softFail).toBeUndefined();
    const [keys] = Object.values(plugins[0]);
    expect(keys.history).toBe('git');
    expectToApply(keys, parse(read('plugin.yml')).configuration.properties);
  }
});

test.each(GITLAB_FILES)('%s sets a lasting history, and flags that apply', (path) => {
  const lines = Object.values(parse(read(path))).flatMap(({ script = [] }) => script);
  expect(lines.length).toBeGreaterThan(1);
  for (const line of lines) {
    const { options } = createProgram({}).commands.find((command) => command.name() === line.split(' ')[1]);
    expect(options.map(({ long }) => long)).toEqual(expect.arrayContaining(line.match(/--[a-z-]+/g)));
    expect(line).toContain('--history gitlab');
  }
});

test('a night fails on the regression that it proves, and its trend runs all the same', () => {
  const { measure, trend } = parse(read('workflows/nightly.yml')).jobs;
  const pairs = { against: 'last-measured', 'fail-on': 'regression' };
  expect([measure.steps.at(-1).with, trend.if]).toEqual([pairs, expect.stringContaining('!cancelled()')]);
  const [first, second] = parse(read('workflows/buildkite-nightly.yml')).steps;
  expect([Object.values(first.plugins[0])[0], second.allow_dependency_failure]).toMatchObject([pairs, true]);
  expect(parse(read('workflows/gitlab-nightly.yml'))).toMatchObject({
    'pacenote-nightly': { script: [expect.stringMatching(/--against last-measured .* --fail-on regression$/)] },
    'pacenote-trend': { rules: [{ when: 'always' }] },
  });
});

test("Buildkite's container gets every variable with which Pacenote reaches a store, a forge or a webhook", () => {
  const sources = globSync('src/**/*.ts', { cwd: ROOT }).map(read).join('\n');
  const names = sources.match(/\b(AWS_[A-Z\d_]+|(GITHUB|GITLAB)_(TOKEN|API_URL)|GH_TOKEN|PACENOTE_WEBHOOK)\b/g);
  const { code } = examples('yaml').find(({ heading }) => heading === 'In a container');
  const [{ environment }] = Object.values(parse(code).steps[0].plugins[0]);
  expect(environment).toEqual(expect.arrayContaining([...new Set(names), 'HTTPS_PROXY', 'HTTP_PROXY', 'NO_PROXY']));
});

test('the JSON Schema accepts the examples and the short forms, and marks a mistake', () => {
  const short = `
    setup: [npm ci, true]
    env: { PORT: 80, DEBUG: false }
    warmup: 2s
    server: { run: ./app, ready: { log: listening } }
    benchmarks:
      a: { command: true, warmup: 3, limits: latency < 1s, gate: { latency.p90: 10%, latency.p50: } }
      b: { http: /search, concurrency: [1, 4] }
      c: { http: { path: /, headers: { x-count: 1 }, body: { n: 1 }, expect: { status: 201 } }, concurrency: 2 }`;
  readConfig(new Project({ 'short.yml': short }).path('short.yml'));
  for (const text of [short, ...globSync('{examples/*,bench}/pacenote.yml', { cwd: ROOT }).map(read)]) {
    expect(fitsSchema(parse(text, { merge: true })), JSON.stringify(fitsSchema.errors)).toBe(true);
  }
  for (const benchmark of [
    { http: '/', concurency: 2 },
    { command: 'true', iterations: 'many' },
  ]) {
    expect(fitsSchema({ benchmarks: { a: benchmark } })).toBe(false);
  }
});
