import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import getPort from 'get-port';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { applied, CHANGES } from '../../../../bench/systems/changes.ts';
import { binOf } from '../../../support/programs.ts';
import { Project, ROOT, SERVER, summaryOf, temporaryFolder } from '../../../support/project.ts';

function backend() {
  const project = new Project();
  cpSync(join(ROOT, 'examples/backend'), project.folder, { recursive: true });
  return { project, config: parse(project.read('pacenote.yml')) };
}

test('in examples/backend, the comment names the statement of an N+1 query, and the key of a cache that misses', async () => {
  const { project, config } = backend();
  const build = `cp -R "${join(binOf('backend'), '../node_modules')}" .`;
  const orders = { http: '/orders', warmup: 1, iterations: 5, limits: ['db_calls <= 5'] };
  project.commit({ 'pacenote.yml': { ...config, build, rounds: 1, benchmarks: { orders } } });
  project.commit({ 'api.js': applied(CHANGES.cache, applied(CHANGES['n+1'], project.read('api.js'))) });
  const { exitCode, report } = await project.report(['run', '--against', 'HEAD~1']);
  const comment = project.read('pacenote-results/report.md');
  expect([exitCode, report.limits], comment).toMatchObject([1, [{ value: 21, passed: false }]]);
  expect(comment).toContain('`SELECT … FROM items WHERE order_id = $1` to `db`: 0 → 20 calls a request, +');
  expect(comment).toContain('`GET /customers/*/prices` to `pricing`: 0 → 1 calls a request');
  expect(comment).toMatch(/`GET price:\*` to `cache`: 0 → 1 calls a request, .*each is a miss/);
  // The worker makes this call, after the response.
  const audit = report.calls.find(({ call }) => call === 'SET audit:*');
  expect(audit.head.count).toBeGreaterThan(0.5);
});

test('psql reaches a PostgreSQL behind "url" through the relay, by the address that the job has set', async () => {
  const PORT = String(await getPort());
  const env = { PORT, PACENOTE_DATA: temporaryFolder() };
  const postgres = execa('bash', ['-ec', backend().config.services.db.run], { env, reject: false });
  onTestFinished(async () => void (postgres.kill('SIGINT') && (await postgres)));
  await vi.waitFor(() => execa('pg_isready', ['-h', '127.0.0.1', '-p', PORT]), { timeout: 120_000, interval: 200 });
  const command = `psql "$DATABASE_URL" -c "SELECT 'annabel'" -c "SELECT 'bertram'"`;
  const project = Project.withConfig({
    services: { db: { url: '$DATABASE_URL', protocol: 'postgres' } },
    server: { run: SERVER },
    benchmarks: { report: { command, warmup: 0, iterations: 1 } },
  });
  const report = await project.run({
    env: { DATABASE_URL: `postgres://postgres:hunter22@127.0.0.1:${PORT}/postgres` },
  });
  expect(summaryOf(report, 'report', 'db_calls').p50).toBe(2);
  expect(report.calls).toMatchObject([{ call: 'SELECT $1', per: 'run', head: { count: 2 } }]);
  expect(JSON.stringify(report)).not.toMatch(/annabel|hunter22/);
});
