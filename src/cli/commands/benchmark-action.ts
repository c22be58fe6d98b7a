import { type Command, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../../model/errors.ts';
import { DEFAULT_OUT_FOLDER } from '../../model/result-files.ts';
import { parsePercentage } from '../../model/units.ts';
import { addOriginFlags, addStoreFlags, addVerdictFlags } from '../flags.ts';
import { argumentsFromInputs, type ReadInput } from '../inputs.ts';
import type { Invoke } from '../invocation.ts';

const COMMAND = 'benchmark-action';
const TEXTS = [
  ...['tool', 'output-file-path', 'name', 'ref', 'gh-pages-branch', 'gh-repository', 'benchmark-data-dir-path'],
  ...['external-data-json-path', 'alert-comment-cc-users', 'max-items-in-chart'],
];
const SWITCHES = [
  ...['fail-on-alert', 'comment-on-alert', 'comment-always', 'summary-always', 'save-data-file', 'auto-push'],
  ...['skip-fetch-gh-pages', 'go-force-package-suffix'],
];
const RATIOS = ['alert-threshold', 'fail-threshold'];
/** But for `github-token`, which is only another name for `token`. */
export const BENCHMARK_ACTION_INPUTS: readonly string[] = [...TEXTS, ...SWITCHES, ...RATIOS];
/** Our inputs that say what to measure or to read. */
const OWN_ONLY = [
  'run',
  'config',
  'files',
  'format',
  'only',
  'against',
  'shard',
  'warmup',
  'iterations',
  'budget',
  'deadline',
];

function trueOrFalse(text: string): boolean {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  throw new InvalidArgumentError('Set it to true or false.');
}

function ratio(text: string): number {
  const value = parsePercentage(text);
  if (value === undefined) throw new InvalidArgumentError('Expected a percentage, such as 200% for twice as slow.');
  return value;
}

/** Its flags have the names of that action's inputs. */
function addBenchmarkAction(program: Command, invoke: Invoke): void {
  const command = program.command(COMMAND).option('--out <folder>', '', DEFAULT_OUT_FOLDER);
  for (const name of TEXTS) command.option(`--${name} <text>`);
  for (const name of SWITCHES) command.addOption(new Option(`--${name} <true|false>`).argParser(trueOrFalse));
  for (const name of RATIOS) command.addOption(new Option(`--${name} <percent>`).argParser(ratio));
  addStoreFlags(addOriginFlags(addVerdictFlags(command))).action(async ({ json, verbose, ...options }) => {
    const { judgeAsBenchmarkAction } = await import('../../app/benchmark-action/command.ts');
    const { printReport } = await import('../print-report.ts');
    const comment = command.getOptionValueSource('comment') === 'default' ? undefined : options.comment;
    await invoke({
      json,
      perform: (context) => judgeAsBenchmarkAction({ ...options, comment }, context),
      print: (report, output) => printReport(report, output, verbose),
    });
  });
}

/** Any of github-action-benchmark's inputs makes the step act as that action does. Nothing when none is set. */
export function benchmarkActionArguments(program: Command, invoke: Invoke, read: ReadInput): string[] | undefined {
  const given = BENCHMARK_ACTION_INPUTS.find((name) => read(name) !== undefined);
  if (given === undefined) return undefined;
  const own =
    OWN_ONLY.find((name) => read(name) !== undefined) ?? ((read('command') ?? 'run') === 'run' ? undefined : 'command');
  if (own !== undefined) {
    throw new InputError(
      `The input "${given}" is github-action-benchmark's, for results that exist already, so it does not go with "${own}". Remove one of them.`,
    );
  }
  addBenchmarkAction(program, invoke);
  return argumentsFromInputs(program, (name) => (name === 'command' ? COMMAND : read(name)));
}
