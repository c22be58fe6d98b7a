import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { createProgram } from '../src/cli/program.ts';
import { loadSqlite } from '../src/history/sqlite.ts';
import { allCommands, examples, INPUT_FILES, PAGES } from './support/docs.ts';
import { Project, ROOT, readConfig } from './support/project.ts';
import { runWith, store } from './support/runs.ts';

test.each(examples('yaml').filter(({ code }) => /^benchmarks:/m.test(code)))(
  'the config in $page, $heading, is valid',
  ({ code }) => {
    const config = readConfig(Project.withConfig(code, INPUT_FILES).path('pacenote.yml'), {
      API_TOKEN: 'x',
      KEY: 'x',
      MODEL: 'x',
    });
    expect(config.benchmarks.length).toBeGreaterThan(0);
  },
);

test("the workflow steps in the docs use the Action's inputs", () => {
  const { inputs } = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
  const patched = examples('diff').map(({ code }) => code.replace(/^-.*\n/gm, '').replace(/^./gm, ''));
  const steps = [...examples('yaml').map(({ code }) => code), ...patched].flatMap((code) =>
    code.includes('uses:') ? (parse(code).steps ?? parse(code)) : [],
  );
  const used = steps.filter(({ uses }) => uses?.includes('/pacenote@')).flatMap((step) => Object.keys(step.with ?? {}));
  expect(used.length).toBeGreaterThan(0);
  expect(used.filter((name) => !inputs[name])).toEqual([]);
});

test("the Buildkite steps in the docs use the plugin's keys", () => {
  const { properties } = parse(readFileSync(join(ROOT, 'plugin.yml'), 'utf8')).configuration;
  const used = examples('yaml')
    .flatMap(({ code }) => parse(code).steps ?? [])
    .flatMap(({ plugins = [] }) => plugins.flatMap(Object.entries))
    .flatMap(([name, keys]) => (name.includes('/pacenote') ? Object.keys(keys) : []));
  expect(used.length).toBeGreaterThan(0);
  expect(used.filter((name) => !properties[name])).toEqual([]);
});

test.each(examples('sql'))('the query in $page finds its run', async ({ code }) => {
  const project = new Project();
  await store(project, [runWith({ search: 0.25 })]);
  const database = new (await loadSqlite())(project.path('baselines/history.sqlite'));
  expect(database.prepare(code).all()).toMatchObject([{ p50: 0.25 }]);
  database.close();
});

test('every flag and config key is documented', () => {
  const flags = allCommands(createProgram({})).flatMap(({ options }) => options.map(({ long }) => long));
  expect(flags.filter((flag) => !PAGES['docs/cli.md'].includes(flag))).toEqual([]);
  const keys = new Set();
  JSON.parse(readFileSync(join(ROOT, 'pacenote.schema.json'), 'utf8'), (key, value) => {
    if (key === 'properties') for (const name of Object.keys(value)) keys.add(name);
    return value;
  });
  const manual = ['config', 'scenarios', 'capacity', 'llm', 'formats', 'services', 'sizes']
    .map((page) => PAGES[`docs/${page}.md`])
    .join('');
  expect([...keys].filter((key) => !new RegExp(`[\`. ]${key}[\`.:]`).test(manual))).toEqual([]);
});

test('every link leads to a file and a heading', () => {
  const anchorsOf = (text) =>
    [...text.matchAll(/^#+ (.+)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = Object.entries(PAGES).flatMap(([page, text]) =>
    [...text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return existsSync(join(ROOT, target)) && (!anchor || anchorsOf(PAGES[target] ?? '').includes(anchor))
        ? []
        : `${page} ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
