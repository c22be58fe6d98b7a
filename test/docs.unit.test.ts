import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { configKeys } from '../scripts/reference/keys.ts';
import { referencePages } from '../scripts/reference/pages.ts';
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

test('every config key, command and flag has a description', () => {
  const withChildren = (keys, path = '') =>
    keys.flatMap(({ name, description, children }) => [
      { name: path + name, description },
      ...withChildren(children, `${path}${name}.`),
    ]);
  const commands = allCommands(createProgram({})).flatMap((command) => [
    { name: command.name(), description: command.description() },
    ...command.options.map(({ long, description }) => ({ name: `${command.name()} ${long}`, description })),
  ]);
  const all = [...withChildren(configKeys()), ...commands];
  expect(all.map(({ name }) => name)).toEqual(expect.arrayContaining(['benchmarks.http.expect.json', 'run --against']));
  expect(all.filter(({ description }) => !description).map(({ name }) => name)).toEqual([]);
});

test('the generated pages are current; "npm run schema" writes them', () => {
  for (const [path, text] of Object.entries(referencePages(ROOT))) expect(PAGES[path], path).toBe(text);
});

test('every link leads to a heading in a file that the package holds', () => {
  const read = (file) => readFileSync(join(ROOT, file), 'utf8');
  const packed = globSync(['README.md', ...JSON.parse(read('package.json')).files], { cwd: ROOT });
  const isPacked = (target) => packed.some((file) => file === target || file.startsWith(`${target}/`));
  const anchorsOf = (text) =>
    [...text.matchAll(/^#+ (.+)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const pages = packed.filter((file) => file.endsWith('.md') && !file.startsWith('test/fixtures/comments/'));
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return isPacked(target) && (!anchor || anchorsOf(read(target)).includes(anchor)) ? [] : `${page} ${link}`;
    }),
  );
  expect(pages).toEqual(expect.arrayContaining(Object.keys(PAGES)));
  expect(broken).toEqual([]);
});

test('the README lists every page', () => {
  const pages = Object.keys(PAGES).filter((page) => page.startsWith('docs/'));
  expect(pages.filter((page) => !PAGES['README.md'].includes(`](${page})`))).toEqual([]);
});
