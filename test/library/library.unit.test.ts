import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { InputError, run } from '../../src/index.ts';
import { Project } from '../support/project.ts';
import { call } from './call.ts';

test.each([
  [{ treshold: '5%' }, 'options.treshold: unknown key "treshold". Did you mean "threshold"?'],
  [{ threshold: 5 }, 'options.threshold: expected a percentage, such as 5%, but found 5.'],
  [{ shard: '3/2' }, 'options.shard: expected I/N'],
  [{ cwd: '/no/such/folder' }, 'there is no folder /no/such/folder'],
  [{ config: 'absent.yml' }, 'Cannot read absent.yml: there is no such file'],
  [
    { config: { benchmarks: { a: { comand: 'true' } } } },
    'config.benchmarks.a.comand: unknown key "comand". Did you mean "command"?',
  ],
])('%j is refused with a typed error', async (options, message) => {
  const error = await run(call(new Project(), options)).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error).toMatchObject({ name: 'InputError', exitCode: 2, message: expect.stringContaining(message) });
});

describe('an abort', () => {
  test('that came before the call starts nothing', async () => {
    const project = new Project();
    await expect(run(call(project, { command: 'touch ran', signal: AbortSignal.abort() }))).rejects.toMatchObject({
      name: 'AbortError',
    });
    expect(readdirSync(project.folder)).toEqual([]);
  });
});
