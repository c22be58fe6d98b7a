import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { execa } from 'execa';
import { request } from 'undici';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { s3Store } from '../../src/cache/stores/s3.ts';
import { Secrets } from '../../src/model/secrets.ts';
import { reserveFreePort } from '../../src/subject/server/port.ts';
import { buildkiteJob, ON_PULL_REQUEST } from '../support/buildkite.ts';
import { serve } from '../support/loopback.ts';
import { send } from '../support/origin.ts';
import { binOf } from '../support/programs.ts';
import { Project } from '../support/project.ts';
import { runWith } from '../support/runs.ts';

const KEYS = { accessKeyId: 'test-access-key', secretAccessKey: 'test-secret-key' };
const client = new AwsClient({ ...KEYS, service: 's3', region: 'us-east-1', retries: 0 });
const folder = mkdtempSync(join(tmpdir(), 'pacenote-s3-'));
const env = { AWS_ACCESS_KEY_ID: KEYS.accessKeyId, AWS_SECRET_ACCESS_KEY: KEYS.secretAccessKey };
let stopServer = async () => {};

const put = (path, body) => client.fetch(`${env.AWS_ENDPOINT_URL}/${path}`, { method: 'PUT', body });
const list = (history, more, project = new Project()) =>
  project.pacenote(['history', '--json', '--history', history], { ...env, ...more });
const idsIn = ({ stdout }) => JSON.parse(stdout).runs.map(({ id }) => id);

beforeAll(async () => {
  const credentials = [{ accessKey: KEYS.accessKeyId, secretKey: KEYS.secretAccessKey }];
  writeFileSync(
    join(folder, 's3.json'),
    JSON.stringify({ identities: [{ name: 'test', credentials, actions: ['Admin'] }] }),
  );
  const [ports, releases] = [{}, []];
  for (const part of ['master', 'volume', 'filer', 's3'])
    for (const kind of ['port', 'port.grpc']) {
      const { port, release } = await reserveFreePort();
      ports[`${part}.${kind}`] = port;
      releases.push(release);
    }
  const flags = {
    ...ports,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    dir: folder,
    'master.telemetry': false,
    'master.volumeSizeLimitMB': 16,
    'filer.localSocket': join(folder, 'filer.sock'),
    's3.localSocket': join(folder, 's3.sock'),
    's3.port.iceberg': 0,
    's3.config': join(folder, 's3.json'),
  };
  const args = ['server', '-s3', ...Object.entries(flags).map(([name, value]) => `-${name}=${value}`)];
  const server = execa(join(binOf('seaweedfs'), 'weed'), args, {
    cwd: folder,
    reject: false,
    stdio: 'ignore',
    killSignal: 'SIGKILL',
  });
  stopServer = async () => {
    server.kill();
    await server;
    for (const release of releases) release();
  };
  env.AWS_ENDPOINT_URL = `http://127.0.0.1:${ports['s3.port']}`;
  await vi.waitFor(
    async () => {
      await put('bench');
      expect((await put('bench/ready', 'yes')).status).toBe(200);
    },
    { timeout: 180_000, interval: 500 },
  );
});

afterAll(async () => {
  await stopServer();
  rmSync(folder, { recursive: true, force: true });
});

test('a history in S3 outlives the runner, and a pull request only reads it', async () => {
  const history = "s3://bench/team's ü+x";
  const job = { ...buildkiteJob().env, ...env };
  const run = (more) =>
    new Project().report(['run', '--history', history, '--iterations', '1', '--fail-on', 'never', '--', 'true'], {
      ...job,
      ...more,
    });
  const first = await run();
  expect(first.exitCode, first.stderr).toBe(0);
  expect((await run(ON_PULL_REQUEST)).report.baseline.runs).toBe(1);
  expect(JSON.parse((await list(history)).stdout).runs).toEqual([first.report.run]);
  expect(idsIn(await list('s3://bench/team'))).toEqual([]);
});

test('twelve writers at once all land, past one page of the listing', async () => {
  const batches = Array.from({ length: 12 }, () => Array.from({ length: 90 }, () => runWith({ a: 1 })));
  const results = await Promise.all(
    batches.map((runs) => send(new Project().spawning(), runs, 's3://bench/many', env)),
  );
  expect(results.map(({ exitCode, stderr }) => exitCode && stderr)).toEqual(Array(12).fill(0));
  expect(idsIn(await list('s3://bench/many'))).toEqual(batches.flat().map(({ id }) => id));
});

test('only new runs are downloaded, a 503 is retried, and a damaged run is skipped', async () => {
  const [history, project] = ['s3://bench/steps', new Project()];
  const [old, fresh] = [runWith({ a: 1 }), runWith({ a: 2 })];
  await send(project, [old], history, env);
  await send(new Project(), [fresh], history, env);
  await put('bench/steps/runs/00/cut.json.gz', 'not gzip');
  const seen = [];
  const proxy = await serve(async ({ url, headers }, response) => {
    if (seen.push(url) === 1) return response.writeHead(503).end();
    const answer = await request(env.AWS_ENDPOINT_URL + url, { headers: { ...headers, connection: undefined } });
    response.writeHead(answer.statusCode).end(await buffer(answer.body));
  });
  const result = await list(history, { AWS_ENDPOINT_URL: proxy.url }, project);
  expect(idsIn(result)).toEqual([old.id, fresh.id]);
  expect(result.stderr).toContain('Skipped `runs/00/cut.json.gz`');
  expect([seen.join().includes(old.id), seen.join().includes(fresh.id)]).toEqual([false, true]);
});

test('a store that cannot be read is an error, never an empty history', async () => {
  const page = await serve((_, response) => response.end('<html>Welcome</html>'));
  for (const [history, more, message] of [
    ['s3://absent/x', {}, 'NoSuchBucket'],
    ['s3://bench/x', { AWS_SECRET_ACCESS_KEY: 'wrong-secret' }, 'SignatureDoesNotMatch'],
    ['s3://bench/x', { AWS_ACCESS_KEY_ID: '' }, 'no credentials are set'],
    ['s3://bench/x', { AWS_ENDPOINT_URL: page.url }, 'not a list of objects'],
  ]) {
    expect(await list(history, more)).toMatchObject({
      exitCode: 4,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  }
});

test('a build comes back whole, and beyond the limit the oldest goes, but no other object', async () => {
  const context = { env, signal: new AbortController().signal, secrets: new Secrets(), onEvent: () => {} };
  const store = s3Store(context, 'bench', 'kept/', 15);
  const [older, newer] = ['a', 'b'].map((digit) => digit.repeat(64));
  const project = new Project({ entry: '0123456789' });
  await put('bench/kept/builds/notes', 'x'.repeat(20));
  await store.put(older, project.path('entry'), '');
  expect(readFileSync(await store.get(older, project.folder), 'utf8')).toBe('0123456789');
  // The store's times are in whole seconds.
  await setTimeout(1100);
  await store.put(newer, project.path('entry'), '');
  expect(await store.get(older, project.folder)).toBeUndefined();
  expect(await store.get(newer, project.folder)).toBeDefined();
  expect((await client.fetch(`${env.AWS_ENDPOINT_URL}/bench/kept/builds/notes`)).status).toBe(200);
});
