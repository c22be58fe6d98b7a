import { describe, expect, test } from 'vitest';
import { Project } from '../../support/project.ts';
import { projectFor, recordingServer } from '../../support/recording-server.ts';

const errorOf = async (project) => (await project.run()).run.benchmarks[0].error;

describe('a saved value as a whole path', () => {
  /** `PORT` in the location is the server's. */
  async function follow(location, http = '{{ place }}') {
    const server = await recordingServer(() => ({
      status: 201,
      headers: { location: location.replace('PORT', new URL(server.url).port) },
    }));
    const steps = { create: { http: '/shop/orders', save: { place: 'header.location' } }, read: { http } };
    const error = await errorOf(projectFor({ url: `${server.url}/api` }, { steps }));
    return { error, followed: server.urls().slice(1) };
  }

  test.each([
    ['/orders/41?a=b%26c#top', undefined, '/orders/41?a=b%26c'],
    ['orders/41', undefined, '/api/shop/orders/41'],
    ['?page=2', undefined, '/api/shop/orders?page=2'],
    ['/a b', undefined, '/a%20b'],
    ['http://127.0.0.1:PORT/orders/41', undefined, '/orders/41'],
    ['http://localhost:PORT/orders/41', undefined, '/orders/41'],
    ['https://shop.test/orders/41', { path: '{{ place }}', headers: { Host: 'shop.test' } }, '/orders/41'],
    ['/orders/41', '{{ place }}/items?from={{ place }}', '/orders/41/items?from=%2Forders%2F41'],
  ])('follows %s', async (location, http, path) => {
    expect(await follow(location, http)).toEqual({ error: undefined, followed: [path] });
  });

  test.each(['http://HOST/x', '//HOST/x', '/\\HOST/x'])('sends nothing to the other server in %s', async (location) => {
    const other = await recordingServer();
    const { host } = new URL(other.url);
    const { error, followed } = await follow(location.replace('HOST', host));
    expect(error).toContain(
      `in the step "read", its address leads to ${host}, and a value may only lead to the server`,
    );
    expect([followed, other.urls()]).toEqual([[], []]);
  });

  test.each([
    ['', '"place", which starts its address, is empty'],
    ['app:orders', 'neither a path nor an HTTP URL'],
  ])('refuses %j', async (location, cause) => {
    expect((await follow(location)).error).toContain(cause);
  });
});

describe('a cell as a whole path', () => {
  const benchmark = { data: 'paths.csv', http: '{{ path }}' };

  test('is read as a path in the config is', async () => {
    const server = await recordingServer();
    const files = { 'paths.csv': `path\n/a/b?c=d\ne/f\n${server.url}/g\n` };
    await projectFor({ url: `${server.url}/api` }, { ...benchmark, iterations: 3 }, files).run();
    expect(server.urls()).toEqual(['/api/a/b?c=d', '/api/e/f', '/g']);
  });

  test('goes to the server of each side', async () => {
    const source = `require('node:http').createServer((request, response) => {
      console.log(request.url);
      response.end();
    }).listen(process.env.PORT, '127.0.0.1');`;
    const config = {
      server: { run: 'node server.js' },
      rounds: 1,
      warmup: 0,
      iterations: 2,
      benchmarks: { a: benchmark },
    };
    const project = Project.withConfig(config, { 'server.js': source, 'paths.csv': 'path\n/a/b\n' });
    project.commit();
    await project.write({ 'server.js': `${source}\n` }).run({ against: 'HEAD' });
    for (const log of ['server-base.log', 'server.log'])
      expect(project.read(`pacenote-results/${log}`)).toContain('/a/b');
  });

  test('that leads to another server fails, and an interrupt ends a load of only such rows', async () => {
    const [server, other] = [await recordingServer(), await recordingServer()];
    const files = { 'paths.csv': `path\n${other.url}/x\n` };
    expect(await errorOf(projectFor(server, benchmark, files))).toContain('a value may only lead to the server');
    const endless = projectFor(server, { ...benchmark, duration: '1h', 'allow-failures': '50%' }, files);
    await expect(endless.run({ signal: AbortSignal.timeout(500) })).rejects.toThrow();
    expect([server.urls(), other.urls()]).toEqual([[], []]);
  });
});

describe('a cookie', () => {
  async function visit(attributes, loginHost, callHost = loginHost) {
    const server = await recordingServer(({ url, headers }) =>
      url === '/login'
        ? { status: 200, headers: { 'set-cookie': `id=7${attributes}` } }
        : { status: headers.cookie === 'id=7' ? 200 : 401 },
    );
    const step = (path, Host) => ({ http: { path, headers: Host && { Host } } });
    return errorOf(projectFor(server, { steps: { login: step('/login', loginHost), call: step('/', callHost) } }));
  }

  test.each([
    ['; Domain=localhost'],
    ['; Domain=.LOCALHOST'],
    ['; Domain=127.0.0.1'],
    ['; Domain=localhost', 'shop.test'],
    ['; Domain=shop.test', 'Shop.test:8443'],
    ['; Domain=shop.test', 'login.shop.test', 'api.shop.test'],
    ['', 'shop.test'],
    ['', undefined, 'shop.test'],
  ])('is sent back: %j, %s, %s', async (attributes, loginHost, callHost) => {
    expect(await visit(attributes, loginHost, callHost)).toBeUndefined();
  });

  test.each([
    ['', 'login.shop.test', 'api.shop.test'],
    ['; Domain=shop.test', 'shop.test', 'myshop.test'],
  ])('stays with its host: %j, %s, %s', async (attributes, loginHost, callHost) => {
    expect(await visit(attributes, loginHost, callHost)).toMatch(/but got 401\.( If|$)/);
  });

  test('for another domain is named when a step then fails', async () => {
    expect(await visit('; Domain=shop.test')).toContain('but got 401. A cookie for shop.test was dropped');
  });
});

test.each(['/reset/Zq81hiddenTk3#top', '/reset/Zq81hiddenTk3/a b'])(
  'the saved link %s stays a secret as it is sent',
  async (location) => {
    const server = await recordingServer(({ url }) =>
      url === '/start' ? { status: 201, headers: { location } } : { status: 404, body: `Cannot GET ${url}` },
    );
    const steps = { start: { http: '/start', save: { place: 'header.location' } }, next: { http: '{{ place }}' } };
    expect(await errorOf(projectFor(server, { steps }))).toMatch(/the body starts: [\w ]*\*\*\*\)/);
  },
);
