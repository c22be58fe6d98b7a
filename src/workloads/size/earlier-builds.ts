import { resolve } from 'node:path';
import { trackedFiles } from '../../git/changed-files.ts';
import { someNames } from '../../model/doubt.ts';
import { MeasurementError } from '../../model/errors.ts';
import { caution, type Note } from '../../model/note.ts';
import type { Target } from '../../subject/target.ts';
import { isOlder } from '../../system/file-age.ts';

/**
 * A glob whose files all come from before the run may name a build that was up to date. One that holds old files beside
 * new ones would add two builds up, and is refused.
 */
export async function checkForEarlierBuilds(found: Map<string, string[]>, target: Target): Promise<Note[]> {
  const { cwd, ownEnv: env, setUpAt } = target;
  const isOld = (file: string): boolean => isOlder(resolve(cwd, file), setUpAt);
  if (![...found.values()].flat().some(isOld)) return [];
  const tracked = new Set(await trackedFiles({ cwd, env }, ':/'));
  const prebuilt = [...found].flatMap(([glob, files]) => {
    const built = files.filter((file) => !tracked.has(file));
    const old = built.filter(isOld);
    if (old.length === 0 || old.length === built.length) return old;
    throw new MeasurementError(
      `"${glob}" matches files that this run built, and also ${someNames(old)} from before it, which may be left from another build. Remove the old files at the start of "setup".`,
    );
  });
  if (prebuilt.length === 0) return [];
  const text = `This run did not build ${someNames(prebuilt)}, so the size may be that of other code. To be sure, remove the output and build it in "setup".`;
  return [caution('built-earlier', text)];
}
