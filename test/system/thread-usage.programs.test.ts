import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { takeThreadUsage, usageLauncher } from '../../src/system/process/thread-usage.ts';

function watch(...words) {
  const folder = mkdtempSync(join(tmpdir(), 'usage-'));
  const file = join(folder, 'usage');
  const [program, ...args] = [...usageLauncher(process.env, file), ...words];
  const { status, signal } = spawnSync(program, args);
  const usage = takeThreadUsage(file);
  rmSync(folder, { recursive: true });
  return { status, signal, usage };
}

const SPIN = '1 while (times)[0] + (times)[1] < 0.2';

describe("the usage of a program's main thread", () => {
  it('counts a sleep as blocked', () => {
    const { usage } = watch('sleep', '0.3');
    expect(usage.blocked).toBeGreaterThan(0.15);
    expect(usage.running).toBeLessThan(0.1);
  });

  it("tells a child's CPU time from the program's own", () => {
    const alone = watch('perl', '-e', SPIN).usage;
    expect(alone.running).toBeGreaterThan(0.15);
    expect(alone.elsewhere).toBeLessThan(0.05);
    const parent = watch('perl', '-e', `if (fork) { wait } else { ${SPIN} }`).usage;
    expect(parent.running).toBeLessThan(0.1);
    expect(parent.elsewhere).toBeGreaterThan(0.15);
  });

  it('does not count the wait for a core as blocked', () => {
    const core = /list: (\d+)/.exec(spawnSync('taskset', ['-cp', String(process.pid)]).stdout.toString())[1];
    const { usage } = watch('taskset', '-c', core, 'perl', '-e', `fork && fork; ${SPIN}`);
    expect(usage.queued).toBeGreaterThan(0.15);
    expect(usage.blocked).toBeLessThan(usage.queued);
  });

  it('ends as the program ends', () => {
    expect(watch('sh', '-c', 'exit 3').status).toBe(3);
    expect(watch('sh', '-c', 'kill -TERM $$').signal).toBe('SIGTERM');
    expect(watch('./no such program').status).toBe(127);
  });
});
