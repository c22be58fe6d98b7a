import { describe, expect, test } from 'vitest';
import { projectFor, recordingServer } from '../../support/recording-server.ts';

describe('a value', () => {
  const AWKWARD = 'a/b?c&d=e #"<é>\\\n$HOME {{ x }}';
  const files = {
    'rows.jsonl': `${JSON.stringify({ v: AWKWARD, n: 7 })}\n`,
    'body.json': '{"v": "{{ v }}", "n": {{ n }}}',
  };

  test('is encoded for the place where it lands', async () => {
    const server = await recordingServer();
    const post = (rest) => ({ http: { path: '/', ...rest } });
    const steps = {
      address: { http: { path: '/a b/{{ v }}?q={{v}}&home=$NAME', headers: { 'X-V': '{{ v }}' } } },
      json: post({
        body: { whole: '{{ v }}', part: '"{{ n }}{{ v }}', n: '{{ n }}', list: ['{{ "{{" }}', '{{ $NAME }}', '$NAME'] },
      }),
      file: post({ 'body-file': 'body.json' }),
      form: post({ form: { 'a b': '&{{ v }}' } }),
      xml: post({ body: '<v>{{ v }}</v>', headers: { 'Content-Type': 'text/xml' } }),
    };
    await projectFor(server, { data: 'rows.jsonl', steps }, files).run({ env: { NAME: 'x y' } });
    const [address, json, file, form, xml] = server.requests;
    const encoded = encodeURIComponent(AWKWARD);
    expect(address.url).toBe(`/a%20b/${encoded}?q=${encoded}&home=x%20y`);
    expect(address.headers['x-v']).toBe('a/b?c&d=e #"<%C3%A9>\\%0A$HOME {{ x }}');
    expect(JSON.parse(json.body)).toEqual({ whole: AWKWARD, part: `"7${AWKWARD}`, n: 7, list: ['{{', 'x y', '$NAME'] });
    expect([JSON.parse(file.body), file.headers['content-type']]).toEqual([{ v: AWKWARD, n: 7 }, 'application/json']);
    expect([...new URLSearchParams(form.body)]).toEqual([['a b', `&${AWKWARD}`]]);
    expect(xml.body).toBe('<v>a/b?c&#38;d=e #&#34;&#60;é&#62;\\\n$HOME {{ x }}</v>');
  });

  test('that is a 64-bit id keeps its digits', async () => {
    const server = await recordingServer(() => ({
      body: '{"text":"\\"12345678901234567890","order":{"id":9007199254740993}}',
    }));
    const steps = {
      get: { http: '/', save: { id: 'json.order.id', all: 'json' } },
      put: { http: { path: '/{{ id }}', body: ['{{ id }}', '{{ all }}'] } },
    };
    await projectFor(server, { steps }).run();
    expect(server.requests[1]).toMatchObject({
      url: '/9007199254740993',
      body: '[9007199254740993,{"text":"\\"12345678901234567890","order":{"id":9007199254740993}}]',
    });
  });

  test('is only text between braces, without steps or data', async () => {
    const server = await recordingServer();
    await projectFor(server, { http: { path: '/?q={{x}}', body: { a: '{{ counter }}' } } }).run();
    expect(server.requests).toMatchObject([{ url: '/?q={{x}}', body: '{"a":"{{ counter }}"}' }]);
  });
});

test('plain http takes a row for each request, and the warm-up takes them from the end', async () => {
  const server = await recordingServer();
  const benchmark = { data: 'q.csv', http: '/{{ q }}/{{ counter }}', warmup: 2, iterations: 4 };
  await projectFor(server, benchmark, { 'q.csv': 'q\na\nb\nc\n' }).run();
  expect(server.urls()).toEqual(['/c/1000000001', '/b/1000000002', '/a/1', '/b/2', '/c/3', '/a/4']);
});

test('built-in values are in range, differ between passes, and are the same in every run', async () => {
  const server = await recordingServer();
  const steps = { s: { http: '/{{ uuid }}/{{ random(1, 3) }}/{{ random(1, 3, b) }}/{{ random }}' } };
  const project = projectFor(server, { steps, iterations: 50 });
  await project.run();
  await project.run();
  expect(server.urls().slice(50)).toEqual(server.urls().slice(0, 50));
  const [, uuids, dice, others, shares] = [0, 1, 2, 3, 4].map((at) => server.urls().map((url) => url.split('/')[at]));
  expect(new Set(uuids).size).toBe(50);
  for (const uuid of uuids) expect(uuid).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
  expect(new Set(dice)).toEqual(new Set(['1', '2', '3']));
  expect(others).not.toEqual(dice);
  expect(shares.filter((share) => share >= 0 && share < 1)).toHaveLength(100);
});

test('setup may write the data, and a name that it lacks then fails the benchmark', async () => {
  const server = await recordingServer();
  const runWith = (header) =>
    projectFor(
      server,
      { data: 'q.csv', http: '/{{ q }}' },
      {},
      { setup: `printf '${header}\\nfresh\\n' > q.csv` },
    ).run();
  await runWith('q');
  expect((await runWith('other')).run.benchmarks[0].error).toContain('benchmarks.a.http.path: unknown variable "q"');
  expect(server.urls()).toEqual(['/fresh']);
});
