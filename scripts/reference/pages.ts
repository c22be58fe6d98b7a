import { join } from 'node:path';
import { flagsPage } from './flags.ts';
import { inputsPage } from './inputs.ts';
import { keysPage } from './keys.ts';

/** The generated pages of the manual, by their paths. `root` is the top of this repository. */
export function referencePages(root: string): Record<string, string> {
  return {
    'docs/keys.md': keysPage(),
    'docs/flags.md': flagsPage(),
    'docs/inputs.md': inputsPage(join(root, 'action.yml')),
  };
}
