import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { examples, INPUT_FILES } from '../support/docs.ts';
import { Project, ROOT, readConfig } from '../support/project.ts';

test('a benchmark that runs no command gets a note for a folder or a variable that it does not use', () => {
  const api = { http: '/$PAGE', env: { PAGE: 'a', WORKERS: '4' }, cwd: 'api' };
  const benchmarks = { api, prepared: { ...api, prepare: 'true' } };
  const { notes } = readConfig(Project.withConfig({ server: { run: 'app' }, benchmarks }).path('pacenote.yml'));
  expect(notes.map(({ text }) => text.split(',')[0])).toEqual([
    '"env.WORKERS" has no effect on `api`',
    '"cwd" has no effect on `api`',
  ]);
});

test("the examples and the manual's configs have no idle key", () => {
  const files = globSync('examples/*/pacenote.yml', { cwd: ROOT, absolute: true });
  const written = examples('yaml').filter(({ code }) => /^benchmarks:/m.test(code) && !/^variants:/m.test(code));
  const copies = written.map(({ code }) => Project.withConfig(code, INPUT_FILES).path('pacenote.yml'));
  const configs = [...files, ...copies].map((file) => readConfig(file, { API_TOKEN: 'x', KEY: 'x', MODEL: 'x' }));
  expect(files.length).toBeGreaterThan(3);
  expect(configs.flatMap(({ notes }) => notes)).toEqual([]);
});
