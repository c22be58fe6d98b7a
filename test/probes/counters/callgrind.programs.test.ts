import { expect, test } from 'vitest';
import { callgrind } from '../../../src/probes/counters/callgrind.ts';
import { runCounted } from '../../../src/probes/counters/counter.ts';
import { placeIn } from '../../support/marks.ts';
import { Project, temporaryFolder } from '../../support/project.ts';

test('a process that is killed before it can write its count leaves no total', async () => {
  const place = placeIn(new Project());
  const counter = callgrind(place);
  const totalOf = async (command) => {
    const folder = temporaryFolder();
    await runCounted({ ...place, launcher: counter.launcher(folder) }, command, 300);
    return counter.total(folder);
  };
  expect(await totalOf(`sh -c 'kill -TERM $$' || env true`)).toBeGreaterThan(0);
  await expect(totalOf(`sh -c '(kill -KILL $$); sleep 5' || true`)).rejects.toThrow('killed before Valgrind');
});
