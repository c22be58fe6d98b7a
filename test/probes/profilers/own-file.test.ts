import { expect, test } from 'vitest';
import { pprofOf } from '../../support/profiles.ts';
import { Project, SERVER } from '../../support/project.ts';

const FOLDED = 'main (app.py:1);größe (app.py:2) 30\nmain (app.py:1) 10\n';
const node = (id, functionName, lineNumber, children) => ({
  id,
  callFrame: { functionName, scriptId: '1', url: lineNumber < 0 ? '' : 'app.py', lineNumber, columnNumber: 4 },
  children,
});
const CPU_PROFILE = JSON.stringify({
  nodes: [node(1, '(root)', -1, [2, 4]), node(2, 'main', 0, [3]), node(3, 'größe', 1), node(4, '(idle)', -1)],
  samples: [3, 3, 4, 3, 2, 4],
  timeDeltas: [9, 1, 1, 1, 1, 1],
  startTime: 0,
  endTime: 14,
});
const PPROF = pprofOf({ 'main app.py:1;größe app.py:2': 30, 'main app.py:1': 10 });

function profileOf(saved) {
  const tool = { command: 'cp saved taken; echo BenchmarkA 1 4000 ns/op', format: 'go', profiler: { file: 'taken' } };
  return Project.withConfig({ benchmarks: { tool } }, { saved, 'app.py': 'a\nb\n' }).run({ profile: true });
}

test.each([
  ['folded stacks', FOLDED],
  ['folded stacks with CRLF and a byte-order mark', `\ufeff${FOLDED.replaceAll('\n', '\r\n')}`],
  ['folded stacks in UTF-16', Buffer.from(`\ufeff${FOLDED}`, 'utf16le')],
  ['a .cpuprofile', CPU_PROFILE],
  ['a .cpuprofile with a byte-order mark', `\ufeff${CPU_PROFILE}`],
  ['pprof', PPROF],
  [
    'a pprof whose samples came as Go preempted',
    pprofOf({ 'main app.py:1;größe app.py:2;runtime.asyncPreempt preempt.s:7': 30, 'main app.py:1': 10 }),
  ],
])('%s can be the profile', async (_, saved) => {
  expect((await profileOf(saved)).profiles[0].functions).toMatchObject([
    { name: 'größe', file: 'app.py', line: 2, head: expect.closeTo(3e-6, 12) },
    { name: 'main', file: 'app.py', line: 1, head: expect.closeTo(1e-6, 12) },
  ]);
});

test.each([
  ['app::hash::<[[u8; 32]; 2]>', 'main'],
  ['Shop.find([BLjava/lang/String;)V', 'main'],
  ['operator>', 'operator<'],
  ['operator[]', 'cut(short'],
])('the folded name %s under %s stays whole', async (name, caller) => {
  const { profiles } = await profileOf(`${caller} (app.py:1);${name} 30\n${caller} (app.py:1) 10\n`);
  expect(profiles[0].functions.map((each) => each.name)).toEqual([name, caller]);
});

test.each([
  ['empty', ''],
  ['prose', 'Nothing to see here.\n'],
  ['a .cpuprofile that was cut off', CPU_PROFILE.slice(0, 100)],
  ['a pprof that was cut off', PPROF.subarray(0, 40)],
  ['binary', Buffer.from([0x0a, 0xff, 0xff, 0xff, 0xff, 0x0f, 0, 0x12, 0])],
])('a file that is %s gives a note and no profile', async (_, saved) => {
  const { profiles, notes } = await profileOf(saved);
  expect([profiles, notes]).toEqual([undefined, [expect.stringMatching(/Cannot read taken: .* takes pprof/)]]);
});

test("a server's own profile is fetched while it is under load", async () => {
  const profiler = { file: 'taken', command: 'test -n "$PACENOTE_URL" && cp saved taken' };
  const benchmarks = { home: { http: '/fast', rate: '20/s', warmup: 0, iterations: 1, profiler } };
  const project = Project.withConfig({ server: { run: SERVER }, benchmarks }, { saved: FOLDED });
  const [{ per, functions }] = (await project.run({ profile: true })).profiles;
  expect([per, functions[0].head / functions[1].head]).toEqual(['request', expect.closeTo(3)]);
});

test("Node's profiler does not run in a server that has its own, where it would add to the time", async () => {
  const benchmarks = {
    home: { http: '/fast', warmup: 0, iterations: 1, profiler: { file: 'taken', command: 'cp saved taken' } },
  };
  const server = { run: `echo "options:$NODE_OPTIONS" >> launches; ${SERVER}` };
  const project = Project.withConfig({ server, benchmarks }, { saved: FOLDED });
  await project.run({ profile: true });
  expect(project.read('launches')).toBe('options:\n'.repeat(4));
});
