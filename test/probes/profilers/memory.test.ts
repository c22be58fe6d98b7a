import { expect, test } from 'vitest';
import { memoryProfileOf, NO_TIME_PROFILE, ONCE } from '../../support/memory-profiles.ts';
import { AS_FOR_USERS } from '../../support/profiles.ts';
import { Project } from '../../support/project.ts';

const script = (megabytes) => `function index() {
  return Array.from({ length: 1e5 }, (_, at) => at);
}

function load() {
  return Buffer.alloc(${megabytes}e6, 1);
}

globalThis.kept = [index(), load()];
`;

test('a rise in peak memory names the function, also for buffers, which lie outside the heap', async () => {
  const app = { command: 'node app.js', gate: { peak_memory: '5%', cpu_time: 'off' }, warmup: 0, iterations: 6 };
  const project = Project.withConfig({ benchmarks: { app } }, { 'app.js': script(1) });
  const base = project.commit();
  project.commit({ 'app.js': script(101) });
  const { profiles, notes } = await project.run({ against: base, env: AS_FOR_USERS });
  const peak = profiles?.find(({ measure }) => measure === 'peak');
  expect(peak, notes.join('\n')).toMatchObject({ profiler: 'node', unit: 'B', per: 'run', finding: 'functions' });
  const [first, second] = peak.functions;
  expect(first).toMatchObject({ name: 'load', file: 'app.js', line: 5, touched: true, standsOut: true });
  expect([first.change.estimate / 100e6, second.standsOut]).toEqual([expect.closeTo(1, 1), undefined]);
  expect(project.read('pacenote-results/report.md')).toMatch(
    /Each run holds [\d.]+ MB more at the peak\. One function/,
  );
  expect(project.json('pacenote-results/profile.speedscope.json').profiles).toContainEqual(
    expect.objectContaining({ name: 'app: peak (head)', unit: 'bytes' }),
  );
});

test("a tool's B/op is shared out among the functions, with their garbage", async () => {
  const source = `function large() { return new Array(3e5).fill(0); }
function small() { return new Array(1e5).fill(0); }
for (let round = 0; round < 9; round++) large(), small();
console.log('BenchmarkFill 9 1000 ns/op 4000 B/op');`;
  const benchmarks = { tool: { command: 'node fill.js', format: 'go', gate: { 'B/op': '5%' }, ...ONCE } };
  const project = Project.withConfig({ benchmarks, ...NO_TIME_PROFILE }, { 'fill.js': source });
  const { measure, functions } = await memoryProfileOf(project);
  expect([measure, ...functions.slice(0, 2).map(({ name, head }) => [name, Math.round(head / 1000)])]).toEqual([
    'allocated',
    ['large', 3],
    ['small', 1],
  ]);
});
