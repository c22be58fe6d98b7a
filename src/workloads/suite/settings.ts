import type { Entry } from '../../config/schema.ts';
import { oneOf, oneOrMore, text } from '../../config/values.ts';
import { COMMAND_KEYS } from '../command/settings.ts';
import { RESULT_KEYS, type ToolBenchmark } from '../tool/settings.ts';
import type { Call } from './harness.ts';
import { HARNESSES } from './harnesses.ts';

const { prefix, exact, better } = RESULT_KEYS;

export const SUITE_KEYS = {
  harness: oneOf(HARNESSES.map(({ name }) => name))
    .optional()
    .describe('The benchmark tool whose cases Pacenote runs one by one.'),
  program: text
    .optional()
    .describe("The command that starts the harness's tool, or for googlebench the built program."),
  args: oneOrMore(text).optional().describe("Arguments for the harness's tool, such as packages, files or a filter."),
  'uses-server': COMMAND_KEYS['uses-server'],
  prefix,
  exact,
  better,
};

export type SuiteEntry = Entry<typeof SUITE_KEYS>;

/** A suite of another tool's benchmarks, whose cases Pacenote runs one by one. Its `command` only describes the call. */
export interface SuiteBenchmark extends ToolBenchmark {
  harness: string;
  call: Call;
  /** Those that stand before a plain call. Unlike `env`, they are the same for every side. */
  variables?: Record<string, string>;
}
