import { relative } from 'node:path';
import { type Doubt, doubt, someNames } from '../model/doubt.ts';
import type { Environment } from '../model/variables.ts';
import { isInside } from '../system/paths.ts';
import type { ChangeFiles } from './change-files.ts';
import { isDownload, isInstalledPackage, listsBehind } from './code-files.ts';
import { namedThroughRoot } from './named-files.ts';
import type { WatchedSide } from './watched-side.ts';

export const OWN_INSTALL: string =
  'Build and install in "setup", into the checkout itself. Give programs a relative path, and set a variable such as PATH, PYTHONPATH or CARGO_TARGET_DIR under "env" with $PWD, which is each side\'s own folder.';

const SHARED_TOOL = ' For a tool that both sides are to share, write its path with $PACENOTE_ROOT.';

/** What a side took from a checkout that is not its own: from the other side's, or from the user's. */
export function foreignFiles(side: WatchedSide, other: WatchedSide, change: ChangeFiles, env: Environment): Doubt[] {
  const { root } = change;
  const named = namedThroughRoot(side.checkout.variant, root);
  // TMPDIR may put one checkout inside another.
  const tops = [side.top, other.top, root].sort((a, b) => b.length - a.length);
  const found = { edited: [] as string[], built: [] as string[], installed: [] as string[], shared: [] as string[] };
  for (const file of [...side.code, ...side.data]) {
    const top = tops.find((each) => isInside(each, file));
    if (top === undefined || top === side.top) continue;
    const path = relative(top, file);
    const isOwnCode = side.code.has(file) && !named.has(file);
    if (change.isIgnored(path)) {
      if (isOwnCode && !isDownload(file, env, top))
        found[isInstalledPackage(file, top) ? 'installed' : 'built'].push(path);
    } else if (change.isEdited(path) && !(top === root && side.checkout.variant.source.kind === 'copy'))
      found[isOwnCode ? 'edited' : 'shared'].push(path);
  }
  const subject = side.title.replace(/^t/, 'T');
  const loads = (files: string[], why: string, more = ''): Doubt =>
    doubt(
      'head-files',
      `${subject} loads ${someNames(files)} from a checkout that is not its own, and ${why}, so both sides would run the same code. ${OWN_INSTALL}${more}`,
    );
  if (found.edited.length > 0) return [loads(found.edited, 'this change edits that')];
  if (found.built.length > 0) return [loads(found.built, 'that was built or installed there', SHARED_TOOL)];
  const outdated = found.installed.filter((path) => listsBehind(path, change.edited).length > 0);
  if (outdated[0]) return [loads(outdated, `this change edits ${someNames(listsBehind(outdated[0], change.edited))}`)];
  if (found.shared.length === 0) return [];
  const text = `This change edits ${someNames(found.shared)}, but both sides read the same copy, so that edit is not measured. To measure it, give the file a relative path.`;
  return [doubt('shared-change', text)];
}
