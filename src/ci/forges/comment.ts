import { messageOf } from '../../model/errors.ts';
import type { Announcement } from '../announcement.ts';
import { type Ledger, ledgerIn, ledgerLine } from '../ledger.ts';
import { type CiContext, leftToPublish, type Publication, type Step } from '../provider.ts';
import { isForbidden, retryingServerFaults, statusOf } from './faults.ts';
import { type Forge, type ForgeLink, MOST_COMMENT_BYTES } from './forge.ts';

type Content = Pick<Announcement, 'markdown' | 'ledger'>;

const NO_COMMENT = 'There is no comment on the pull request, because';

/** A run that happens to show no regression does not read the label, so it leaves the record as it is. */
function bodyOf({ markdown, ledger: own }: Content, earlier: string | undefined): string {
  const ledger = own ?? ledgerIn(earlier);
  const line = ledger ? ledgerLine(ledger) : '';
  return markdown(MOST_COMMENT_BYTES - line.length) + line;
}

/** An existing comment is always brought up to date, so that a fixed alarm does not linger. */
function upsert(forge: Forge, pullRequest: number, key: string, content: Content, mayCreate: boolean): Promise<void> {
  const marker = `<!-- ${key} -->`;
  return retryingServerFaults(forge.signal, async () => {
    const [ours] = await forge.ownComments(pullRequest, marker);
    const body = `${marker}\n${bodyOf(content, ours?.body)}`;
    if (ours && ours.body.trimEnd() !== body.trimEnd()) await forge.editComment(pullRequest, ours.id, body);
    if (!ours && mayCreate) await forge.addComment(pullRequest, body);
  });
}

/** Posts the job's comment early, and says whether that could be done. The report takes its place a moment later. */
export function recordLedger(forge: Forge, pullRequest: number, key: string, ledger: Ledger): Promise<boolean> {
  const content = { markdown: () => 'The label accepts the regressions of this commit.', ledger };
  return upsert(forge, pullRequest, key, content, true).then(
    () => true,
    () => false,
  );
}

/** Keeps one comment. `isRequired` is for a job that exists to comment, where a read-only token is a failure. */
export function commentStep(
  link: ForgeLink,
  { pullRequest, readOnly }: CiContext,
  publication: Publication,
  isRequired = false,
): Record<string, Step> {
  const { announcement, key, comment: mode } = publication;
  if (!pullRequest || mode === 'never') return {};
  const step: Step = async () => {
    const shardNote = leftToPublish(publication);
    if (shardNote) return shardNote;
    const forge = await link.open();
    if (!forge) return `${NO_COMMENT} ${link.lack}`;
    try {
      await upsert(forge, pullRequest.number, key, announcement, announcement.isNews || mode === 'always');
    } catch (error) {
      if (!isForbidden(error) && ![401, 404].includes(statusOf(error) ?? 0)) throw error;
      if (readOnly && statusOf(error) !== 401)
        return `${NO_COMMENT} ${readOnly}. A "workflow_run" workflow can post it.`;
      if (isForbidden(error) && !isRequired)
        return `${NO_COMMENT} the token is read-only. Give it ${forge.rights.comments}.`;
      throw new Error(`${messageOf(error)}. Give the token ${forge.rights.comments}, or set "comment: never".`);
    }
  };
  return { 'comment on the pull request': step };
}
