import * as z from 'zod';
import type { Entry } from '../../config/schema.ts';
import { oneOf, oneOrMore, script, text } from '../../config/values.ts';
import type { Direction } from '../../model/run.ts';
import { COMMAND_KEYS, type CommandBenchmark } from '../command/settings.ts';

export const RESULT_KEYS = {
  format: text.optional().describe("Reads the command's results in this format, or auto, instead of timing it."),
  'result-file': text.optional().describe('The file of results, from cwd, to read instead of standard output.'),
  prefix: text.optional().describe("Text to put before each of the tool's benchmark names."),
  filter: script
    .optional()
    .describe('The command for a second look, which runs only the results that match $PACENOTE_FILTER.'),
  exact: oneOrMore(text).optional().describe("The tool's metrics that have no noise."),
  better: z
    .record(z.string(), oneOf(['lower', 'higher']))
    .optional()
    .describe("Whether lower or higher is better, for each of the tool's metrics."),
};

export const TOOL_KEYS = { ...COMMAND_KEYS, ...RESULT_KEYS };

export type ToolEntry = Entry<typeof TOOL_KEYS>;

/** A command that is not timed. Its results are read from its output, or from a file that it writes. */
export interface ToolBenchmark extends CommandBenchmark {
  /** A format's name, or `auto`. */
  format: string;
  /** From the benchmark's `cwd`. */
  resultFile?: string;
  /** Put before each name that the tool gives. */
  prefix?: string;
  /** Runs instead of `command` when only some results are wanted. */
  filter?: string;
  /** What the user declares of the tool's metrics, by name. */
  exact: string[];
  better: Record<string, Direction>;
}
