import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Secrets } from '../../../src/model/secrets.ts';
import { ResidentRunner } from '../../../src/workloads/suite/resident.ts';

/** Serves the cases whose names start with its argument. */
const TOOL = `
import { appendFileSync } from 'node:fs';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
const socket = connect(process.env.PACENOTE_SOCKET);
const lines = createInterface({ input: socket })[Symbol.asyncIterator]();
const say = (message) => socket.write(JSON.stringify(message) + '\\n');
const ask = async (type) => (say({ type }), JSON.parse((await lines.next()).value));
for (;;) {
  const { type, name } = await ask('next');
  if (type === 'end') { appendFileSync('ended', process.argv[2]); break; }
  if (!name.startsWith(process.argv[2])) { say({ type: 'pass' }); break; }
  console.log('now', name);
  if (name.endsWith('crash')) process.exit(7);
  await ask('ready');
  if (name.endsWith('hang')) await new Promise(() => {});
  say({ type: 'done', pid: process.pid });
}
socket.end();
`;

function open(names, { script = 'node tool.mjs a && node tool.mjs b', timeout = 60, signal } = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'r-'));
  writeFileSync(join(cwd, 'tool.mjs'), TOOL);
  const starts = [];
  const runner = new ResidentRunner(
    {
      subject: 'The tool',
      start: (rest) => {
        starts.push(rest);
        return { script };
      },
      timingOf: ({ pid }) => ({ result: { state: 'ok', metrics: [], notes: [] }, operations: pid }),
    },
    {
      cwd,
      env: process.env,
      ownEnv: { ...process.env, TMPDIR: cwd },
      secrets: new Secrets(),
      signal: signal ?? new AbortController().signal,
      timeout,
    },
    names,
  );
  onTestFinished(() => runner.close().finally(() => rmSync(cwd, { recursive: true })));
  const readied = [];
  const run = (name, ready = async () => void readied.push(name)) =>
    runner.run(name, { purpose: 'pair', seconds: 0.1, ready });
  return { cwd, runner, run, starts, readied };
}

test('one start serves many cases from several processes, and ends normally', async () => {
  const { cwd, runner, run, starts, readied } = open(['a1', 'a2', 'b1']);
  const pids = [];
  for (const name of ['a1', 'a1', 'a2', 'b1']) pids.push((await run(name)).operations);
  await runner.close();
  expect(pids.map((pid) => pid === pids[0])).toEqual([true, true, true, false]);
  expect(starts).toHaveLength(1);
  expect(readied).toEqual(['a1', 'a1', 'a2', 'b1']);
  expect(readFileSync(join(cwd, 'ended'), 'utf8')).toBe('b');
  expect(readdirSync(cwd).sort()).toEqual(['ended', 'tool.mjs']);
});

test('a crash fails only its case, and releases the other sides', async () => {
  const { run, starts, readied } = open(['a1', 'a-crash', 'a2']);
  await run('a1');
  expect((await run('a-crash')).result.error).toBe(
    'The tool exited with code 7 in this case. Its last lines:\n  now a-crash',
  );
  expect((await run('a2')).result.state).toBe('ok');
  expect(starts).toEqual([['a1', 'a-crash', 'a2'], ['a2']]);
  expect(readied).toEqual(['a1', 'a-crash', 'a2']);
});

test('a case that no process holds fails', async () => {
  expect((await open(['c']).run('c')).result.error).toBe('The tool exited with code 0 before it came to the case.');
});

test('a case that hangs times out', async () => {
  expect((await open(['a-hang'], { timeout: 5 }).run('a-hang')).result.error).toContain('timed out after 5');
});

test('a tool that does not start is no failure of a case', async () => {
  await expect(open(['a1'], { script: 'echo broken; exit 2' }).run('a1')).rejects.toThrow(
    'The tool exited with code 2 before it came to the case. Its last lines:\n  broken',
  );
});

test('an interrupt ends a run', async () => {
  const controller = new AbortController();
  const { run } = open(['a-hang'], { signal: controller.signal });
  await expect(run('a-hang', async () => controller.abort(new Error('Stop')))).rejects.toThrow('Stop');
});
