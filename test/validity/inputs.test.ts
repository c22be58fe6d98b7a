import { expect, test } from 'vitest';
import { serve } from '../support/loopback.ts';
import { Project } from '../support/project.ts';
import { store } from '../support/runs.ts';
import { measure } from './change.ts';

const SETTINGS = { iterations: 1, warmup: 0, gate: { bytes_received: null, throughput: 'off' } };

async function sending(benchmarkFor, files, top = {}) {
  const { url } = await serve((request, response) => request.resume().on('end', () => response.end('ok')));
  const project = Project.withConfig({ ...top, benchmarks: { api: { ...SETTINGS, ...benchmarkFor(url) } } }, files);
  project.commit();
  const verdictAfter = async (changes) => {
    project.commit(changes);
    const [{ base, verdict }] = (await measure(project)).comparisons;
    return base === null ? verdict : 'compared';
  };
  return { project, verdictAfter };
}

const withData = (url) => ({ http: `${url}/{{ id }}`, data: 'input.csv' });
const withBody = (url) => ({ http: { path: url, 'body-file': 'input.csv' } });

test.each([withData, withBody])(
  'other content starts a new series, and other line endings do not (%#)',
  async (benchmarkFor) => {
    const { project, verdictAfter } = await sending(benchmarkFor, { 'input.csv': 'id\n1\n' });
    expect(await verdictAfter({})).toBe('new');
    expect(await verdictAfter({ 'input.csv': '\uFEFFid\r\n1\r\n' })).toBe('compared');
    expect(await verdictAfter({ 'input.csv': 'id\n2\n' })).toBe('incomparable');
    expect(await verdictAfter({})).toBe('compared');
    expect((await project.report(['dashboard', '--out', 'index.html'])).report.series).toBe(2);
  },
);

test('a file that setup writes anew for each run keeps its series', async () => {
  const setup = 'head -c 99 /dev/urandom > input.csv';
  const { verdictAfter } = await sending(withBody, {}, { setup });
  expect([await verdictAfter({}), await verdictAfter({})]).toEqual(['new', 'compared']);
});

test.each([
  [[{}], 'compared', 1],
  [[{ 'input.csv': 'id\n2\n' }], 'incomparable', undefined],
  [[{}, { 'input.csv': 'id\n2\n' }], 'incomparable', 2],
])('a run that was stored without the content, followed by %j, is %s', async (commits, verdict, series) => {
  const { project, verdictAfter } = await sending(withData, { 'input.csv': 'id\n1\n' });
  const { run } = await measure(project, { db: 'other.sqlite' });
  await store(project, [{ ...run, benchmarks: run.benchmarks.map(({ inputs: _, ...rest }) => rest) }]);
  const verdicts = [];
  for (const changes of commits) verdicts.push(await verdictAfter(changes));
  expect(verdicts.at(-1)).toBe(verdict);
  if (series) expect((await project.report(['dashboard', '--out', 'index.html'])).report.series).toBe(series);
});
