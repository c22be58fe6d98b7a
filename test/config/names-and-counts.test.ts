import { expect, test } from 'vitest';
import { latencyRows, Project } from '../support/project.ts';
import { judge, runWith, store } from '../support/runs.ts';

const [COMPOSED, DECOMPOSED] = ['NFC', 'NFD'].map((form) => 'café'.normalize(form));

test('a benchmark or a variant may be called __proto__', async () => {
  const project = Project.withConfig(
    '{warmup: 0, iterations: 1, variants: {a: {}, __proto__: {}}, benchmarks: {__proto__: {command: "true"}, constructor: {command: "true"}}}',
  );
  project.commit();
  const { comparisons } = await project.run({ against: 'HEAD' });
  expect(comparisons.map(({ benchmark }) => benchmark)).toEqual(['__proto__', 'constructor']);
  expect((await project.report(['dashboard'])).report.series).toBe(2);
  expect((await project.report(['versus'])).report.variants.map(({ name }) => name)).toEqual(['a', '__proto__']);
});

test('a name in another Unicode form continues its series', async () => {
  const project = new Project();
  const run = (name) => {
    const tool = { command: `echo Benchmark_${name} 1 5 ns/op`, format: 'go' };
    const config = { suite: name, warmup: 0, iterations: 1, benchmarks: { [name]: { command: 'true' }, tool } };
    return project.run({ config, testbed: name, only: [name, 'tool'], confirm: false });
  };
  await run(DECOMPOSED);
  expect(latencyRows(await run(COMPOSED)).map(({ benchmark, base }) => [benchmark, base])).toEqual([
    [COMPOSED, expect.any(Number)],
    [`Benchmark_${COMPOSED}`, expect.any(Number)],
  ]);
});

test('so does one that an earlier version stored as it was typed', async () => {
  const project = new Project();
  await store(project, [runWith({ [DECOMPOSED]: 1 }, { suite: DECOMPOSED })]);
  const { report } = await judge(project, runWith({ [COMPOSED]: 1 }, { suite: COMPOSED }));
  expect(report.comparisons).toMatchObject([{ benchmark: COMPOSED, base: 1 }]);
});
