import type { BisectResult, BisectStep } from '../model/bisect.ts';
import { counted } from '../model/format.ts';
import type { Change } from '../model/report.ts';
import { shortCommit } from '../model/run.ts';
import { oneLine } from './plain-text.ts';
import { changeText, intervalText, metricLabel } from './wording.ts';

const described = (change: Change | undefined): string =>
  change ? ` ${changeText({ change, base: null, head: null, unit: '' })} ${intervalText({ change })}`.trimEnd() : '';

export function stepLine({ commit, standing, change, error }: BisectStep): string {
  return oneLine(`${shortCommit(commit)}: ${standing}${described(change)}${error ? `: ${error}` : ''}`);
}

export function renderBisect(result: BisectResult): string {
  const { benchmark, good, bad, change, commit, candidates } = result;
  const subject = `${benchmark} ${metricLabel(result)}`;
  const span = `from ${shortCommit(good)} to ${shortCommit(bad)}`;
  if (candidates.length === 0)
    return oneLine(`${subject} shows no clear change ${span}:${described(change)}. There is nothing to find.`);
  const finding = commit
    ? 'This commit is responsible:'
    : `The evidence cannot single out one of these ${counted(candidates.length, 'commit')}:`;
  return [
    oneLine(`${subject} changed${described(change)} ${span}. ${finding}`),
    ...candidates.map((candidate) => `  ${oneLine(`${candidate.commit} ${candidate.message}`)}`),
  ].join('\n');
}
