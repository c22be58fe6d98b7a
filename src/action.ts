import * as core from '@actions/core';
import { benchmarkActionArguments } from './cli/commands/benchmark-action.ts';
import { execute } from './cli/execute.ts';
import { argumentsFromInputs, enterWorkingDirectory, passWebhook } from './cli/inputs.ts';

const read = (name: string): string | undefined => core.getInput(name) || undefined;

const token = read('github-token') ?? read('token');
// The code that is measured inherits our environment, and has no business with the token.
delete process.env.INPUT_TOKEN;
delete process.env['INPUT_GITHUB-TOKEN'];
passWebhook(read('command'), read('webhook'));
delete process.env.INPUT_WEBHOOK;

await execute(
  {
    argumentsFor(program, invoke) {
      enterWorkingDirectory(read);
      return benchmarkActionArguments(program, invoke, read) ?? argumentsFromInputs(program, read);
    },
    showError: (message) => core.error(message),
  },
  token,
);
