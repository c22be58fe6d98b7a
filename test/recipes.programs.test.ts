// The manual's recipes, word for word, in the projects that they are meant for.
import { join } from 'node:path';
import { execaSync } from 'execa';
import { expect, test } from 'vitest';
import { examples } from './support/docs.ts';
import { pathWith, SHARED } from './support/programs.ts';
import { Project, summaryOf } from './support/project.ts';

function recipe(title, files) {
  const { code } = examples('yaml').find(({ page, heading }) => page === 'docs/recipes.md' && heading === title);
  const project = Project.withConfig(code, files);
  project.commit();
  project.git('checkout', '--quiet', '-b', 'feature');
  return project;
}

test('a Go library', async () => {
  const library = (copies) =>
    `package shop\n\nvar kept []byte\n\nfunc Total() {\n\tfor i := 0; i < ${copies}; i++ {\n\t\tkept = make([]byte, 64)\n\t}\n}\n`;
  const project = recipe('A Go library', {
    'go.mod': 'module example.org/shop\n\ngo 1.21\n',
    'shop.go': library(1),
    'shop_test.go':
      'package shop\n\nimport "testing"\n\nfunc BenchmarkTotal(b *testing.B) {\n\tfor i := 0; i < b.N; i++ {\n\t\tTotal()\n\t}\n}\n',
  });
  project.commit({ 'shop.go': library(20) });
  const { exitCode, report } = await project.report(['run', '--against', 'base'], {
    ...pathWith('go'),
    CGO_ENABLED: '0',
    GOTOOLCHAIN: 'local',
  });
  expect(exitCode).toBe(1);
  expect(report.comparisons.map(({ verdict }) => verdict)).toEqual(['regressed', 'regressed', 'regressed']);
  expect(report.comparisons.at(-1)).toMatchObject({ benchmark: 'example.org/shop.BenchmarkTotal', base: 1, head: 20 });
});

test('a Node API', async () => {
  const project = recipe('A Node API', {
    'package.json': { name: 'api' },
    'package-lock.json': { name: 'api', lockfileVersion: 3, packages: { '': { name: 'api' } } },
    'server.js': `require('node:http').createServer((_, response) => response.end('ok')).listen(process.env.PORT, '127.0.0.1');`,
  });
  const run = async () => (await project.report(['run', '--no-confirm'], { npm_config_audit: 'false' })).report;
  expect(await run()).toMatchObject({ verdict: 'new', limits: [{ passed: true }] });
  expect((await run()).baseline.runs).toBe(1);
});

test('llama-server', async () => {
  const project = recipe('llama-server', { '.gitignore': '*.gguf' });
  execaSync(process.execPath, [join(SHARED, 'tools/tiny-gguf.mjs'), project.path('model.gguf'), '2', '128']);
  const { exitCode, report } = await project.report(['run'], {
    ...pathWith('llama'),
    LLAMA_ARG_THREADS: '1',
    LLAMA_OFFLINE: '1',
  });
  expect(exitCode).toBe(0);
  expect(summaryOf(report, 'chat', 'output_tokens')).toMatchObject({ min: 64, max: 64 });
  expect(report.run.benchmarks[1].details).toMatchObject({ jobs: 8, slots: 4, waves: 2 });
  // Both send the same requests, and a cohort's CPU time is for one of its eight.
  const [chat, batch] = ['chat', 'batch'].map((name) => summaryOf(report, name, 'server_user_time').p50);
  expect(batch / chat).toBeLessThan(4);
});
