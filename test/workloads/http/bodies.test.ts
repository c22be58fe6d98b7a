import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { summaryOf } from '../../support/project.ts';
import { projectFor, recordingServer } from '../../support/recording-server.ts';

const BINARY = Buffer.from([0, 255, 123, 123, 32, 120, 32, 125, 125, 13, 10]);
const errorOf = async (project) => (await project.run()).run.benchmarks[0].error;

test('a file, a form and multipart are sent as a server reads them', async () => {
  const server = await recordingServer();
  const steps = {
    file: { http: { path: '/', 'body-file': 'a.bin' } },
    form: { http: { path: '/', form: { zip: 1234, q: 'a&b é' } } },
    multipart: {
      http: { path: '/', multipart: { 'a"b': 'no. {{ counter }}', photo: { file: 'a.bin', type: 'image/png' } } },
    },
  };
  await projectFor(server, { steps }, { 'a.bin': BINARY }).run();
  const [file, ...forms] = server.requests;
  expect([file.method, file.bytes, file.headers['content-type']]).toEqual(['POST', BINARY, 'application/octet-stream']);
  const [form, multipart] = await Promise.all(
    forms.map(({ bytes, headers }) => new Response(bytes, { headers }).formData()),
  );
  expect(Object.fromEntries(form)).toEqual({ zip: '1234', q: 'a&b é' });
  expect(multipart.get('a"b')).toBe('no. 1');
  const photo = multipart.get('photo');
  expect([photo.name, photo.type, Buffer.from(await photo.arrayBuffer())]).toEqual(['a.bin', 'image/png', BINARY]);
});

test('a query, a form and multipart may repeat a name', async () => {
  const server = await recordingServer();
  const steps = {
    form: { http: { path: '/?id=1&id={{ counter }}', form: { tag: [1, 'a&b', '{{ counter }}'], q: 'x' } } },
    multipart: { http: { path: '/', multipart: { files: [{ file: 'a.txt' }, 'text', { file: 'b.txt' }] } } },
  };
  await projectFor(server, { steps }, { 'a.txt': 'first', 'b.txt': 'second' }).run();
  const [form, { bytes, headers }] = server.requests;
  expect(form).toMatchObject({ url: '/?id=1&id=1', body: 'tag=1&tag=a%26b&tag=1&q=x' });
  const files = (await new Response(bytes, { headers }).formData()).getAll('files');
  expect(await Promise.all(files.map((file) => file.text?.() ?? file))).toEqual(['first', 'text', 'second']);
});

describe('checks on JSON fields', () => {
  const body = JSON.stringify({ state: 'ok', items: [{ id: 7, tags: ['a'] }], gone: null, token: 'private' });
  const check = async (json, answer = { body }) =>
    errorOf(
      projectFor(
        await recordingServer(() => answer),
        { data: 'ids.csv', http: { path: '/', expect: { json } } },
        { 'ids.csv': 'id\n7\n' },
      ),
    );

  test('pass on equal values, and compare a cell of the data as text', async () => {
    const json = {
      state: 'ok',
      'items[0].id': '{{ id }}',
      'items.length': 1,
      'items[0]': { tags: ['a'], id: 7 },
      gone: null,
      '["items"][0].tags.0': 'a',
    };
    expect(await check(json)).toBeUndefined();
  });

  test.each([
    [{ state: 'done' }, undefined, 'expected "state" to be "done", but it is "ok"'],
    [{ 'items[0].id': '7' }, undefined, 'expected "items[0].id" to be "7", but it is 7'],
    [{ token: 'other' }, undefined, 'expected "token" to be ***, but it is ***'],
    [{ 'items[1].id': 7 }, undefined, 'the body has no "items[1].id" ("items" is a list of 1)'],
    [{ 'constructor.name': 'Object' }, undefined, 'the body has no "constructor.name"'],
    [{ '[0]["a.b"]': 1 }, { body: '[{"a.b":2}]' }, 'to be 1, but it is 2'],
    [{ state: 'ok' }, { body: '<html>' }, 'the body is not JSON (it starts: <html>)'],
  ])('%j fails', async (json, answer, cause) => {
    expect(await check(json, answer)).toContain(cause);
  });
});

describe('a compressed body', () => {
  const text = JSON.stringify({ id: 7, padding: 'x'.repeat(100_000), end: 'needle' });
  const serving = (encoding, body, status = 200) =>
    recordingServer(() => ({ status, headers: { 'Content-Encoding': encoding }, body }));

  test.each([
    ['gzip', gzipSync],
    ['br', brotliCompressSync],
    ['deflate', deflateSync],
    ['gzip, br', (bytes) => brotliCompressSync(gzipSync(bytes))],
  ])('is checked and saved from, and counted as it came: %s', async (encoding, compress) => {
    const server = await serving(encoding, compress(text));
    const steps = {
      get: { http: { path: '/', expect: { contains: 'needle' } } },
      save: { http: '/', save: { id: 'json.id' } },
      use: { http: '/{{ id }}' },
    };
    const report = await projectFor(server, { steps }).run();
    expect(server.urls()).toEqual(['/', '/', '/7']);
    expect(summaryOf(report, 'a/get', 'bytes_received').max).toBeLessThan(1000);
  });

  test.each([
    ['gzip', gzipSync('out of stock'), 500, 'but got 500 (the body starts: out of stock)'],
    ['gzip', gzipSync('hay'), 200, 'does not contain "needle" (the body starts: hay)'],
    ['gzip', 'needle', 200, 'not valid gzip'],
    ['gzip', Buffer.concat(Array(65).fill(gzipSync(Buffer.alloc(1e6)))), 200, 'over 64 MB'],
    ['compress', 'needle', 200, 'compressed with "compress", which Pacenote cannot read'],
  ])('fails with its cause: %s, case %#', async (encoding, body, status, cause) => {
    const server = await serving(encoding, body, status);
    expect(await errorOf(projectFor(server, { http: { path: '/', expect: { contains: 'needle' } } }))).toContain(cause);
  });
});
