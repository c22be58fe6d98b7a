import { execaSync } from 'execa';
import { expect, test } from 'vitest';
import { createProgram } from '../src/cli/program.ts';
import { allCommands, examples } from './support/docs.ts';

const commandLines = examples('sh', 'console', 'yaml').flatMap(
  ({ code }) => code.match(/(?<=^(\$ | +- )?)pacenote .*/gm) ?? [],
);

test.each(commandLines)('`%s` is accepted', async (line) => {
  const words = execaSync('sh', [
    '-c',
    `pacenote() { printf '%s\\n' "$@"; }; ${line.replace(/ > .*/, '')}`,
  ]).stdout.split('\n');
  const program = createProgram({});
  const called = [];
  for (const command of allCommands(program)) command.action(() => called.push(command.name()));
  await program.parseAsync(words, { from: 'user' });
  expect(words).toContain(called[0]);
});
