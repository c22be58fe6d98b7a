import * as core from '@actions/core';
import { execute } from './arguments/execute.ts';
import { argumentsFromInputs } from './arguments/inputs.ts';
import { InputError, messageOf } from './model/errors.ts';

const read = (name: string): string | undefined => core.getInput(name) || undefined;

const token = read('token');
// The code that is measured inherits our environment, and has no business with the token.
delete process.env.INPUT_TOKEN;

await execute({
  token,
  argumentsFor(program) {
    try {
      process.chdir(read('working-directory') ?? '.');
    } catch (error) {
      throw new InputError(
        `Cannot enter "working-directory": ${messageOf(error)}. Check the path, and that actions/checkout ran first.`,
      );
    }
    return argumentsFromInputs(program, read);
  },
  showError: (message) => core.error(message),
});
