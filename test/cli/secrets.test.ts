import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dataJs } from '../formats/tool-outputs.ts';
import { startRunner } from '../support/action-runner.ts';
import { WORKFLOW_TOKEN } from '../support/github.ts';
import { latencyRows, Project, SERVER } from '../support/project.ts';
import { runWith, store } from '../support/runs.ts';

function everythingWritten(project, result) {
  const files = ['pacenote-results', 'baselines'].flatMap((folder) =>
    readdirSync(project.path(folder)).map((name) => `${folder}/${name}`),
  );
  return [result.all, ...files.map((name) => readFileSync(project.path(name), 'latin1'))].join('\n');
}

test('secrets reach no output, even when programs echo them', async () => {
  const project = Project.withConfig({
    env: { PLAIN_NAME: 'planted-env-value', DATABASE: 'postgres://app:planted-password@db/app' },
    setup: 'true --token=planted-setup https://planted-token-as-the-user@example.com',
    server: { run: `echo $PLAIN_NAME $DATABASE $DEPLOY_TOKEN --api-key planted-flag --threads 4; ${SERVER}` },
    warmup: 0,
    iterations: 1,
    benchmarks: {
      api: {
        http: {
          path: '/echo-headers?access_token=planted-query',
          headers: { Authorization: 'Bearer planted-header', 'X-Api-Key': '$FROM_SHELL' },
        },
      },
      micro: { command: 'echo "pkg: a/b"; echo "BenchmarkGet/$PLAIN_NAME-2 1 5 ns/op"', format: 'go' },
      tool: { command: 'echo -H "Authorization: Bearer planted-curl" PASSWORD=planted-inline >&2; false' },
    },
  });
  const result = await project.pacenote(['run'], { DEPLOY_TOKEN: 'planted-inherited', FROM_SHELL: 'planted-shell' });
  expect(result.exitCode).toBe(3);
  expect(everythingWritten(project, result).match(/planted.{0,12}/g)).toBeNull();
  expect(result.stderr).toContain('"authorization":"Bearer ***"');
  expect(project.json('pacenote-results/run.json').launch).toMatchObject({
    setup: 'true --token=*** https://***@example.com',
    server: { run: expect.stringContaining('--api-key *** --threads 4') },
    env: ['PLAIN_NAME', 'DATABASE'],
  });
});

test('a secret is known in the form in which it is sent', async () => {
  const project = Project.withConfig({
    env: { PASSED_ON: '$FROM_SHELL' },
    server: { run: SERVER },
    warmup: 0,
    iterations: 1,
    benchmarks: {
      login: { http: 'http://app:planted%40password@127.0.0.1:$PORT/echo-headers' },
      digits: { http: { path: '/echo-headers', headers: { Authorization: 'Bearer $PASSED_ON' } } },
    },
  });
  const result = await project.pacenote(['run'], { FROM_SHELL: '80412937465' });
  const written = everythingWritten(project, result);
  expect(['Basic ***', 'Bearer ***'].filter((mask) => !written.includes(mask))).toEqual([]);
  expect([btoa('app:planted@password'), '80412937465'].filter((secret) => written.includes(secret))).toEqual([]);
});

test('a command keeps its name and its history when its key changes', async () => {
  const project = new Project();
  const runWithKey = (key) =>
    project.report(['run', '--iterations', '1', '--', 'true', '--api-key', key, '--max-tokens', '64']);
  await runWithKey('planted-one');
  const result = await runWithKey('planted-two');
  expect(latencyRows(result.report)).toMatchObject([
    { benchmark: 'true --api-key *** --max-tokens 64', base: expect.any(Number) },
  ]);
  expect(everythingWritten(project, result)).not.toContain('planted');
});

test('results whose names differ only in a secret stay apart', async () => {
  const project = Project.withConfig({
    env: { FIRST: 'planted-one', SECOND: 'planted-two' },
    benchmarks: {
      micro: { command: 'echo "BenchmarkGet/$FIRST 1 5 sec/op"; echo "BenchmarkGet/$SECOND 1 9 sec/op"', format: 'go' },
    },
  });
  const { report } = await project.report(['run']);
  expect(report.run.benchmarks.map(({ name, metrics }) => [name, metrics[0].samples])).toEqual([
    ['BenchmarkGet/*** #1 of 2', [5]],
    ['BenchmarkGet/*** #2 of 2', [9]],
  ]);
});

test('secrets reach no artifact, comment or summary', async () => {
  const project = Project.withConfig({
    env: { API_KEY: '$FROM_SHELL' },
    server: { run: `echo "key: $API_KEY"; ${SERVER}` },
    benchmarks: {
      api: { http: { path: '/echo-headers', headers: { cookie: 'id=planted-cookie' } } },
      tool: { command: `echo $API_KEY ${WORKFLOW_TOKEN}; false` },
    },
  });
  const pull = { number: 7, base: project.commit() };
  const { github, artifacts, runAction } = await startRunner();
  const result = await runAction(project, { pull, env: { FROM_SHELL: 'planted-shell' } });
  const published = [
    result.summary,
    github.comments[0].body,
    ...Object.values(artifacts[0].files),
    everythingWritten(project, result),
  ].join('\n');
  expect(artifacts[0].files['server.log']).toContain('key: ***');
  expect(published.match(new RegExp(`planted.{0,12}|${WORKFLOW_TOKEN}`, 'g'))).toBeNull();
});

test.each([
  ['DB_PASSWORD', 'planted value'],
  ['DB_PASSWORD', 'plantedä{value}'],
  ['DB_PASSWORD', 'planted#value&more=1+1%'],
  ['HARMLESS_NAME', 'a planted/value@"here"'],
])('%s=%s arrives whole in a query and a login, and its echo is masked', async (name, value) => {
  const project = Project.withConfig({
    server: { run: SERVER },
    benchmarks: { api: { http: `http://app:$${name}@127.0.0.1:$PORT/echo-url?password=$${name}&page=2` } },
  });
  const result = await project.pacenote(['run'], { [name]: value });
  expect(result.exitCode).toBe(3);
  const login = `Basic ${Buffer.from(`app:${value}`).toString('base64')}`;
  expect(JSON.parse(project.read('received.jsonl').split('\n')[0])).toEqual({ given: value, login });
  expect(everythingWritten(project, result)).not.toMatch(/planted|value&|%7Bvalue/);
  expect(project.read('pacenote-results/server.log')).toMatch(/password=\*{3}&page=2 "\*{3}" c2Vlbjp\*{3}\w?=*\n/);
});

test('ordinary names, parts of values and short secrets reach no output', async () => {
  const env = {
    SECRETKEY: 'planted-1',
    API_KEYS: 'planted-2',
    DB_PASSWORD2: 'planted-3',
    FILE_STORE_PASSWORD: 'planted-4',
    SLACK_WEBHOOK_URL: 'https://chat.example.com/planted-5',
    DB_CONN: 'host=db password=planted-6',
    STORAGE: 'AccountName=shop;AccountKey=planted-7',
    SETTINGS: '{"password":"planted-8"}',
    DB_PASSWORD: 'Zq7xK',
  };
  const echo = `echo $${Object.keys(env).join(' $')}; cat .env`;
  const project = Project.withConfig(
    {
      server: { run: `${echo}; ${SERVER}` },
      benchmarks: {
        api: { http: '/', iterations: 1, warmup: 0 },
        failing: { command: `(${echo}) >&2; false` },
        micro: { command: 'echo "BenchmarkGet/$SECRETKEY/$DB_PASSWORD 1 5 ns/op"', format: 'go' },
      },
    },
    { '.env': 'SMTP_PASSWORD=planted-in-a-file\n' },
  );
  const result = await project.pacenote(['run'], env);
  expect(everythingWritten(project, result).match(/planted.{0,12}|Zq7xK/g)).toBeNull();
  for (const text of [result.stderr, project.read('pacenote-results/server.log')])
    expect(text).toContain('host=db password=*** AccountName=shop;AccountKey=***');
  expect(project.read('pacenote-results/samples.csv')).toContain('BenchmarkGet/***/***');
});

test('a short password damages no name or figure, and settings are not masked', async () => {
  const project = Project.withConfig({
    benchmarks: {
      failing: { command: 'echo "as $DB_PASSWORD: latest 8 false 1" >&2; exit 1' },
      micro: { command: 'echo "BenchmarkGet/test/8 1 8 sec/op"', format: 'go' },
    },
  });
  const env = { DB_PASSWORD: 'test', MAX_TOKENS: 8, TOKENIZERS_PARALLELISM: false, AUTH_ENABLED: 1 };
  expect((await project.run({ env })).run.benchmarks).toMatchObject([
    { error: 'The command exited with code 1. Its last lines:\n  as ***: latest 8 false 1' },
    { name: 'BenchmarkGet/test/8', metrics: [{ samples: [8] }] },
  ]);
});

test("a short secret of a data file is masked in the server's log", async () => {
  const project = Project.withConfig(
    {
      server: { run: `cat users.csv; ${SERVER}` },
      benchmarks: { api: { data: 'users.csv', http: '/?user={{ user }}', iterations: 1, warmup: 0 } },
    },
    { 'users.csv': 'user,password\nada,4711\n' },
  );
  await project.run();
  expect(project.read('pacenote-results/server.log')).toContain('ada,***');
});

test("a command's name holds no secret of the environment", async () => {
  const project = new Project();
  const words = ['true', 'planted-value', '--secretkey', 'planted-flag', 'test'];
  const env = { API_TOKEN: 'planted-value', DB_PASSWORD: 'test' };
  const result = await project.report(['run', '--iterations', '1', '--', ...words], env);
  expect(result.report.run.benchmarks[0].name).toBe('true *** --secretkey *** test');
  expect(everythingWritten(project, result)).not.toContain('planted');
});

const SUBJECT = 'Use planted-value and password=planted-too for the --token flag';
const MASKED_SUBJECT = 'Use *** and password=*** for the --token flag';
const KNOWS_IT = { API_TOKEN: 'planted-value' };

test("a commit's subject is masked before it is cut", async () => {
  const project = Project.withConfig({ env: { OWN: 'planted-in-the-config' }, benchmarks: { a: { command: 'true' } } });
  const filler = ' '.repeat(125);
  project.commit({}, `${SUBJECT}${filler}planted-in-the-config`);
  const result = await project.report(['run', '--iterations', '1'], KNOWS_IT);
  expect(result.report.run.message).toBe(`${MASKED_SUBJECT}${filler}***`);
  expect(everythingWritten(project, result)).not.toContain('planted');
});

test.each([
  ['import', "a tool's output", 'BenchmarkGet 1 5 ns/op\n'],
  ['import', 'a run', JSON.stringify(runWith({ a: 1 }, { message: SUBJECT }))],
  ['publish', 'a run', JSON.stringify(runWith({ a: 1 }, { message: SUBJECT }))],
  [
    'import',
    "another tracker's history",
    dataJs({ api: [{ commit: { id: 'a1', message: SUBJECT }, benches: [{ name: 'a', unit: 's', value: 1 }] }] }),
  ],
])("%s masks the commit's subject of %s", async (command, _, given) => {
  const project = new Project({ given });
  project.commit({}, SUBJECT);
  await project.pacenote([command, 'given'], KNOWS_IT);
  expect(await project.storedRuns()).toMatchObject([{ message: MASKED_SUBJECT }]);
});

test('a subject that was stored with its secret is masked when it is shown or pinned', async () => {
  const project = new Project();
  const runAt = (index) => runWith({ a: index < 20 ? 1 : 2 }, { commit: `c${index}`, message: SUBJECT });
  await store(project, [...Array(30).keys()].map(runAt));
  const shown = async (...args) => (await project.pacenote(args, KNOWS_IT)).stdout;
  await shown('baseline', 'save', 'v1');
  await shown('dashboard', '--out', 'page.html');
  const texts = [await shown('trend'), await shown('history', '--json'), project.read('baselines/v1.json')];
  for (const text of texts) expect(text).toContain(MASKED_SUBJECT);
  expect(project.read('page.html')).not.toContain('planted');
});

test("bisect masks the commit's subject", async () => {
  const project = Project.withConfig({ benchmarks: { micro: { command: 'cat result', format: 'go' } } });
  const good = project.commit({ result: 'BenchmarkGet 1 5 ns/op\n' });
  project.commit({ result: 'BenchmarkGet 1 50 ns/op\n' }, SUBJECT);
  expect((await project.pacenote(['bisect', good, 'HEAD'], KNOWS_IT)).stdout).toContain(MASKED_SUBJECT);
});
