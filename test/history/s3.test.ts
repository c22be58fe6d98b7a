import { expect, test } from 'vitest';
import { send } from '../support/origin.ts';
import { Project } from '../support/project.ts';
import { runWith } from '../support/runs.ts';
import { startBucket } from '../support/s3.ts';

test('an upload carries the checksum that Object Lock requires, and is tried again after RequestTimeout', async () => {
  const { env, faults } = await startBucket();
  faults.push([400, 'RequestTimeout']);
  const run = runWith({ a: 1 });
  const { exitCode, stderr } = await send(new Project(), [run], 's3://bench', env);
  expect([exitCode, faults], stderr).toEqual([0, []]);
  expect((await new Project().report(['history', '--history', 's3://bench'], env)).report.runs).toEqual([run]);
});

test("a wrong region is answered with the bucket's own", async () => {
  const { env } = await startBucket();
  const { exitCode, stderr } = await new Project().pacenote(['history', '--history', 's3://bench'], {
    ...env,
    AWS_REGION: undefined,
  });
  expect([exitCode, stderr]).toEqual([4, expect.stringContaining('not us-east-1. Set AWS_REGION=eu-west-1.')]);
});

test('a temporary key that came without its session token is told so', async () => {
  const { env, faults } = await startBucket();
  faults.push([403, 'InvalidAccessKeyId']);
  const { stderr } = await send(new Project(), [runWith({ a: 1 })], 's3://bench', {
    ...env,
    AWS_ACCESS_KEY_ID: 'ASIA0',
  });
  expect(stderr).toContain('a temporary key also needs AWS_SESSION_TOKEN');
});
