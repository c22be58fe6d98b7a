import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pathWith } from '../../support/programs.ts';
import { isRunning, Project, pidsIn, ROOT, summaryOf } from '../../support/project.ts';

function nginxProject() {
  const project = new Project();
  cpSync(join(ROOT, 'examples/nginx'), project.folder, { recursive: true });
  return project.write({ '.gitignore': 'build/' });
}

function socketsInTimeWait(port) {
  const suffix = `:${port.toString(16).toUpperCase().padStart(4, '0')}`;
  return readFileSync('/proc/net/tcp', 'utf8')
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, local, remote, state]) => state === '06' && (local.endsWith(suffix) || remote.endsWith(suffix))).length;
}

test('nginx gives percentiles, a stored run and then a comparison', async () => {
  const project = nginxProject();
  const commit = project.commit();
  const first = await project.report(['run'], pathWith());
  expect([first.exitCode, first.report.verdict]).toEqual([0, 'new']);
  const { n, mean, stddev, ...ordered } = summaryOf(first.report, 'hello/concurrency=8');
  expect(n).toBe(5000);
  expect(Math.min(mean, stddev, ordered.min)).toBeGreaterThan(0);
  expect(Object.values(ordered)).toEqual(Object.values(ordered).sort((a, b) => a - b));
  expect(await project.storedRuns()).toEqual([first.report.run]);

  // 10,400 requests went over 9 connections, and readiness took a few more.
  const port = Number(/listen 127.0.0.1:(\d+)/.exec(project.read('build/nginx.conf'))[1]);
  expect(socketsInTimeWait(port)).toBeGreaterThanOrEqual(1);
  expect(socketsInTimeWait(port)).toBeLessThanOrEqual(14);

  // On a machine that has got slower meanwhile, pairs would replace the comparison with the stored run.
  const { report } = await project.report(['run', '--no-confirm'], pathWith());
  expect(report.baseline).toEqual({ kind: 'history', runs: 1, commits: [commit] });
  expect(report.comparisons[1]).toMatchObject({
    base: ordered.p50,
    head: summaryOf(report, 'hello/concurrency=8').p50,
    change: { low: expect.any(Number) },
  });
});

test('nginx as a daemon is measured, and its master and workers are ended', async () => {
  const project = nginxProject();
  const findPids =
    'pid=$(cat build/nginx.pid); for each in $pid $(cat /proc/$pid/task/$pid/children); do echo $each; done > pids';
  project.write({
    'nginx.conf': project.read('nginx.conf').replace('daemon off', 'daemon on'),
    'pacenote.yml': `${project.read('pacenote.yml')}prepare: ${findPids}\n`,
  });
  const { exitCode, all } = await project.pacenote(['run'], pathWith());
  expect(exitCode, all).toBe(0);
  expect(pidsIn(project)).toHaveLength(2);
  expect(pidsIn(project).filter(isRunning)).toEqual([]);
});
