import { type Command, InvalidArgumentError, Option } from 'commander';
import { COMMENT_MODES, FAIL_ON } from '../model/report.ts';
import { DEFAULT_DATABASE } from '../model/result-files.ts';
import { parsePercentage } from '../model/units.ts';

export function wholeNumberFrom(least: number, most = 100_000_000): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most.toLocaleString('en-US')}.`);
  };
}

export function percentage(text: string): number {
  const fraction = parsePercentage(text);
  if (fraction === undefined) throw new InvalidArgumentError('Expected a percentage, such as 5%.');
  return fraction;
}

export function someText(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Expected some text.');
  return text;
}

export function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, someText(text)];
}

export function addStoreFlags(command: Command): Command {
  return command
    .option('--db <file>', 'the SQLite database', someText, DEFAULT_DATABASE)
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
    .option('--threshold <percent>', 'the smallest change that matters (default: 5%)', percentage)
    .addOption(new Option('--fail-on <what>', 'what exits 1 (default: regression)').choices(FAIL_ON))
    .addOption(
      new Option('--comment <when>', 'when to comment on a pull request').choices(COMMENT_MODES).default('changes'),
    );
}
