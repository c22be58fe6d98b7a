import * as core from '@actions/core';
import { execute } from './arguments/execute.ts';
import { argumentsFromInputs, enterWorkingDirectory } from './arguments/inputs.ts';

const read = (name: string): string | undefined => core.getInput(name) || undefined;

const token = read('token');
// The code that is measured inherits our environment, and has no business with the token.
delete process.env.INPUT_TOKEN;

await execute({
  token,
  argumentsFor(program) {
    enterWorkingDirectory(read);
    return argumentsFromInputs(program, read);
  },
  showError: (message) => core.error(message),
});
