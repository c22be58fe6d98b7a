import { type Command, InvalidArgumentError, Option } from 'commander';
import { CACHE_FORMS, parseCacheAddress } from '../model/cache-address.ts';
import { FAIL_ON_FORM, type FailOn, isLevel, parseFailOn } from '../model/fail-on.ts';
import { HISTORY_FORMS, parseHistoryAddress } from '../model/history-address.ts';
import { COMMENT_MODES, DEFAULT_ACCEPT_LABEL } from '../model/report.ts';
import { DEFAULT_DATABASE } from '../model/result-files.ts';
import { MOST_ITERATIONS, parseShard, SHARD_FORM, type Shard } from '../model/run.ts';
import { parseCount, parseSpan, parseWarmup, SPAN_FORM, WARMUP_FORM } from '../model/setting-forms.ts';
import { parsePercentage } from '../model/units.ts';

/** Reads a flag's value. `form` completes the sentence "Expected …". */
function valueIn<Value>(form: string, parse: (text: string) => Value | undefined): (text: string) => Value {
  return (text) => {
    const value = parse(text);
    if (value === undefined) throw new InvalidArgumentError(`Expected ${form}.`);
    return value;
  };
}

export function wholeNumberFrom(least: number, most: number = MOST_ITERATIONS): (text: string) => number {
  const form = `a whole number from ${least} to ${most.toLocaleString('en-US')}`;
  return valueIn(form, (text) => parseCount(text, least, most));
}

export const percentage: (text: string) => number = valueIn('a percentage, such as 5%', parsePercentage);
export const shard: (text: string) => Shard = valueIn(SHARD_FORM, parseShard);
const duration = valueIn(SPAN_FORM, parseSpan);
const warmup = valueIn(WARMUP_FORM, parseWarmup);
const historyAddress = valueIn(HISTORY_FORMS, (text) => parseHistoryAddress(text.trim()));
const cacheAddress = valueIn(CACHE_FORMS, (text) => parseCacheAddress(text.trim()));

export const THRESHOLD =
  "the smallest change that matters, where a gate has none of its own (default: the config's, or 5%)";

export function someText(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Expected some text.');
  return text;
}

export function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, someText(text)];
}

/** A repeated flag adds to the list, but a later level replaces an earlier one, and `never` stands alone. */
function failOn(text: string, earlier: FailOn[] = []): FailOn[] {
  const words = parseFailOn(text);
  if (!words) throw new InvalidArgumentError(`Expected ${FAIL_ON_FORM}.`);
  if ([...earlier, ...words].includes('never')) return words;
  return [...earlier.filter((word) => !(isLevel(word) && words.some(isLevel))), ...words];
}

/** For a command that measures a config or commands. */
export function addMeasuringFlags(command: Command): Command {
  return command
    .option('-c, --config <file>', 'the config (default: pacenote.yml)', someText)
    .option(
      '--warmup <count|duration>',
      "iterations, or a duration, that are not counted, instead of the config's",
      warmup,
    )
    .option('--iterations <count>', "iterations that are measured, instead of the config's", wholeNumberFrom(1))
    .option(
      '--budget <duration>',
      "the time that one benchmark may take when no count is set, instead of the config's",
      duration,
    )
    .option('--format <name>', "read the command's results in this format, or auto, instead of timing it", someText)
    .option(
      '--build-cache <place>',
      `where builds are kept for later runs: ${CACHE_FORMS} (default: none)`,
      cacheAddress,
    );
}

export function commentOption(): Option {
  return new Option('--comment <when>', 'when to comment on a pull request').choices(COMMENT_MODES).default('changes');
}

export function addStoreFlags(command: Command): Command {
  return command
    .option('--db <file>', 'the SQLite database', someText, DEFAULT_DATABASE)
    .option(
      '--history <place>',
      'where runs last: git[:BRANCH], gitlab[:PACKAGE], s3://BUCKET/PREFIX or none (the default)',
      historyAddress,
    )
    .option('--suite <name>', 'the name under which runs are stored and compared', someText)
    .option('--json', 'print JSON');
}

/** For a command that makes a run. */
export function addOriginFlags(command: Command): Command {
  return command
    .option('--testbed <label>', 'a label that keeps this kind of machine apart', someText)
    .option('--commit <commit>', 'the commit to record, instead of HEAD', someText)
    .option('--branch <name>', 'the branch to record', someText);
}

/** For a command that picks stored runs. */
export function addFilterFlags(command: Command): Command {
  return command
    .option('--testbed <label>', 'only runs of this testbed, by label or id', someText)
    .option('--commit <commit>', 'only runs of this commit', someText)
    .option('--branch <name>', 'only runs of this branch', someText);
}

export function addVerdictFlags(command: Command): Command {
  return command
    .option('--baseline <name|commit>', 'compare with baselines/NAME.json, or with the runs of one commit', someText)
    .option('--threshold <percent>', THRESHOLD, percentage)
    .option('--fail-on <list>', `what exits 1: ${FAIL_ON_FORM} (default: regression, or limits on a push)`, failOn)
    .option(
      '--accept-label <name>',
      `the label that passes a pull request's regressions (default: ${DEFAULT_ACCEPT_LABEL})`,
      someText,
    )
    .option('--verbose', 'also print the metrics that have no gate, and every histogram')
    .addOption(commentOption());
}

export function deadlineOption(): Option {
  const description = 'end the run after this time, setups and profiles included, and report what is known';
  return new Option('--deadline <duration>', description).argParser(duration);
}
