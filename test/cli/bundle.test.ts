import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { createProgram } from '../../src/cli/program.ts';
import { DIST, Project } from '../support/project.ts';
import { runWith, store } from '../support/runs.ts';

const ONCE = ['--warmup', '0', '--iterations', '1'];
const TOOL = ['--format', 'go', '--warmup', '0', '--iterations', '4'];

/** Most tests call the source. Each command loads chunks of its own, so each runs from the bundle here. */
const COMMANDS = {
  run: [[...ONCE, '--', 'true'], /^new: true/m],
  versus: [[...ONCE, 'true', 'exit 0'], /exit 0/],
  compare: [['head.json'], /search/],
  import: [['out.txt'], /1 run/],
  baseline: [['save', 'v1'], /v1/],
  history: [['--csv'], /search,ok,latency/],
  trend: [['--json'], /"changes": ?\[\]/],
  dashboard: [['--out', 'index.html'], /index\.html/],
  bisect: [['HEAD~1', 'HEAD', ...TOOL, '--', 'cat', 'out.txt'], /Slow it down/],
  publish: [['head.json'], /search/],
  init: [[], /pacenote\.yml/],
};

test('every command is run from the bundle', () => {
  expect(Object.keys(COMMANDS)).toEqual(createProgram({}).commands.map((command) => command.name()));
});

test.each(Object.keys(COMMANDS))('%s works as a process', async (command) => {
  const [args, printed] = COMMANDS[command];
  const project = new Project({ 'head.json': runWith({ search: 1 }), 'out.txt': 'BenchmarkA 1 100 ns/op\n' });
  project.commit();
  project.commit({ 'out.txt': 'BenchmarkA 1 300 ns/op\n' }, 'Slow it down');
  await store(project, [runWith({ search: 1 })]);
  const { exitCode, stdout, all } = await project.spawn([command, ...args]);
  expect(exitCode, all).toBe(0);
  expect(stdout).toMatch(printed);
});

/** The code that a part of the bundle loads as it starts. */
function loadedBy(pattern) {
  const files = new Set(globSync(pattern, { cwd: DIST, absolute: true }));
  expect(files.size).toBeGreaterThan(0);
  let code = '';
  for (const file of files) {
    const text = readFileSync(file, 'utf8');
    for (const [, path] of text.matchAll(/\b(?:from|import)\s*"(\.[^"]+\.js)"/g)) files.add(join(dirname(file), path));
    code += text;
  }
  return code;
}

// The bundler names each CommonJS module by its path.
const [CLIENT, WHOLE_LIBRARY] = ['node_modules/undici/lib/dispatcher/client.js"', 'node_modules/undici/index.js"'];

test.each([
  ['chunks/artifact-*.js', [CLIENT, WHOLE_LIBRARY]],
  ['chunks/run-*.js', [CLIENT]],
  ['chunks/{compare,import,trend,dashboard,history,baseline}-????????.js', []],
  ['{cli,action}.js', []],
])('%s loads no more of undici than it needs, and one copy of that', (pattern, parts) => {
  const code = loadedBy(pattern);
  const copiesOf = (part) => code.split(part).slice(1).fill(part);
  expect([CLIENT, WHOLE_LIBRARY].flatMap(copiesOf)).toEqual(parts);
});

test('only a comparison that writes its report loads the Markdown renderer', () => {
  const loadsRenderer = (pattern) => loadedBy(pattern).includes('// src/report/markdown.ts');
  expect(['chunks/compare-????????.js', 'chunks/delivery-*.js'].map(loadsRenderer)).toEqual([false, true]);
});
