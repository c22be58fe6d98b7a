import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ecosystemOf, type Pin, readLockfile } from '../../formats/lockfiles.ts';
import { changedFiles } from '../../git/changed-files.ts';
import { resolveCommit } from '../../git/queries.ts';
import { textAt } from '../../git/read-git.ts';
import type { DependencyChange, Ecosystem } from '../../model/dependencies.ts';
import { InputError } from '../../model/errors.ts';
import { groupBy } from '../../model/group-by.ts';
import { info } from '../../model/note.ts';
import { brokenLimits, memoryRises, possibleRegressions, type Report, withVerdict } from '../../model/report.ts';
import type { RunContext } from '../../subject/run-context.ts';
import { readTextFile } from '../../system/text-file.ts';

const MOST_LOCKFILE_BYTES = 100e6;

/** Without a `commit`, in the working tree. Nothing when none of the files is there. */
async function pinsIn(context: RunContext, files: string[], commit?: string): Promise<Pin[] | undefined> {
  const { root } = context;
  const found: Pin[][] = [];
  for (const file of files) {
    const inTree = (): string | undefined =>
      existsSync(join(root, file)) ? readTextFile(file, MOST_LOCKFILE_BYTES, root) : undefined;
    const text = commit === undefined ? inTree() : await textAt({ ...context, cwd: root }, commit, file);
    if (text !== undefined) found.push(readLockfile(file, text));
  }
  return found.length > 0 ? found.flat() : undefined;
}

function differences(ecosystem: Ecosystem, before: Pin[], after: Pin[]): DependencyChange[] {
  const sides = [before, after].map((pins) => groupBy(pins, ([name]) => name));
  return [...new Set([...after, ...before].map(([name]) => name))].flatMap((name) => {
    const [was = [], is = []] = sides.map((side) => [...new Set(side.get(name)?.map(([, version]) => version))]);
    const [base, head] = [was.filter((each) => !is.includes(each)), is.filter((each) => !was.includes(each))];
    if (base.length + head.length === 0) return [];
    // A second copy beside the first is not a new package.
    return { name, ecosystem, ...(base.length > 0 && head.length > 0 ? { base, head } : { base: was, head: is }) };
  });
}

/** For a report in which something got worse. The clone must hold the `base` commit. */
export async function changedDependencies(
  context: RunContext,
  report: Report,
  base: string | undefined = report.baseline?.commits[0],
): Promise<DependencyChange[]> {
  const { run } = report;
  const worse = [
    withVerdict(report, 'regressed'),
    possibleRegressions(report),
    brokenLimits(report),
    memoryRises(report),
  ];
  if (worse.flat().length === 0 || base === undefined || run.commit === null) return [];
  // A stored run's commit may be any text, or one that this clone lacks.
  const from = await resolveCommit({ ...context, cwd: context.root }, base);
  if (from === undefined) return [];
  // `setup` may have rewritten a lockfile of a clean checkout, on both sides.
  const head = run.dirty ? undefined : run.commit;
  const lockfiles = (await changedFiles({ ...context, cwd: context.root }, from, head)).filter(ecosystemOf);
  const changes: DependencyChange[] = [];
  // A move to another package manager has one file on each side.
  for (const files of groupBy(lockfiles, (file) => `${ecosystemOf(file)} ${dirname(file)}`).values()) {
    const [first] = files as [string];
    try {
      const [before, after] = [await pinsIn(context, files, from), await pinsIn(context, files, head)];
      if (before && after) changes.push(...differences(ecosystemOf(first) as Ecosystem, before, after));
    } catch (error) {
      if (!(error instanceof SyntaxError || error instanceof InputError)) throw error;
      const text = `\`${first}\` changed, but cannot be read on both sides, so its dependencies are not listed.`;
      context.notes.push(info('lockfile-unread', text));
    }
  }
  const scrub = (text: string): string => context.secrets.scrub(text);
  return [...new Map(changes.map((each) => [JSON.stringify(each), each])).values()].map((each) => ({
    ...each,
    name: scrub(each.name),
    base: each.base.map(scrub),
    head: each.head.map(scrub),
  }));
}
