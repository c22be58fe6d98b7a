import { expect, test } from 'vitest';
import { createProgram } from '../../src/cli/program.ts';
import { configSchemaFor } from '../../src/config/schema.ts';
import { OPTION_SCHEMAS } from '../../src/library/check-options.ts';

const VALUES = ['0', '3', '3.0', '2.5', '-1', '20s', '1m 30s', '1,5s', '0s', '999h', '5%', '0.5 %', 'soon', '1e12'];
const config = configSchemaFor([]);
const program = createProgram(async () => {});
const sharedFlags = ['run', 'versus', 'bisect', 'compare', 'trend'].flatMap((name) =>
  program.commands
    .find((command) => command.name() === name)
    .options.filter((option) => option.name() in config.shape)
    .map((option) => [name, option.name(), option]),
);

function attempt(read) {
  try {
    return read();
  } catch {
    return 'refused';
  }
}

test.each(sharedFlags)('%s --%s and its library option take what the config key takes', (name, key, option) => {
  for (const value of VALUES) {
    const expected = attempt(() => config.shape[key].parse(value));
    expect(
      attempt(() => option.parseArg(value)),
      value,
    ).toEqual(expected);
    expect(
      attempt(() => OPTION_SCHEMAS[name].shape[key].parse(value)),
      value,
    ).toEqual(expected);
  }
});
