import { messageOf, StorageError } from '../../model/errors.ts';
import type { Report } from '../../model/report.ts';
import { renderMarkdown } from '../../report/markdown.ts';
import { type ForgeLink, MOST_COMMENT_BYTES } from './forge.ts';

/** Outside a pull request, this is how github-action-benchmark's alerts reach the commit's author. */
export async function commentOnCommit(link: ForgeLink, report: Report, commit: string): Promise<void> {
  const forge = await link.open();
  await forge?.commentOnCommit?.(commit, renderMarkdown(report, MOST_COMMENT_BYTES)).catch((error) => {
    throw new StorageError(
      `Could not comment on the commit: ${messageOf(error)}. Give the token "contents: write", or set "comment: never".`,
    );
  });
}
