import { messageOf } from '../../model/errors.ts';
import { counted } from '../../model/format.ts';
import { issueTitle, renderEndings, renderIssueText } from '../../report/trend/markdown.ts';
import type { Trend } from '../../trend/build-trend.ts';
import { planIssues, type Settled, type TrackedIssue, type Untracked } from '../../trend/issue-plan.ts';
import { retryingServerFaults, statusOf } from './faults.ts';
import type { Forge, ForgeIssue } from './forge.ts';

const LABEL = 'pacenote';
const MARKER = /^<!-- pacenote-trend ((?:[0-9a-f.]+ )+)-->/;
/** GitHub refuses more than 65,536 characters. The marks may take the rest. */
const MOST_TEXT_BYTES = 25_000;
const MOST_MARKS = 1200;
/** More at once would bury their readers, and meet GitHub's limit on new content. */
const MOST_OPENED = 10;

const OPENING =
  'The benchmark history shows a regression. Pacenote closes this issue when it recovers or is no longer measured. To accept it, close the issue yourself: it is not opened again.';
const JOINING = 'More series now show a regression at this commit.';
const CLOSING = 'Every series of this issue is back at its earlier level.';

type Issue = TrackedIssue & ForgeIssue;

/** Past the limit, the regressions of a commit are known by those that are marked. */
function marker(marks: string[]): string {
  return `<!-- pacenote-trend ${marks.slice(0, MOST_MARKS).join(' ')} -->`;
}

class IssueKeeper {
  readonly done: string[] = [];
  readonly #forge: Forge;
  readonly #jobUrl: string | undefined;
  #opened = 0;

  constructor(forge: Forge, jobUrl: string | undefined) {
    this.#forge = forge;
    this.#jobUrl = jobUrl;
  }

  async keep(trend: Trend): Promise<void> {
    const { untracked, settled } = planIssues(trend, await this.#list());
    for (const one of settled) await this.#close(one);
    let waiting = 0;
    for (const news of untracked) {
      if (news.issue) await this.#extend(news.issue, news);
      else if (this.#opened < MOST_OPENED) await this.#open(news);
      else waiting++;
    }
    if (waiting > 0) this.done.push(`Left ${counted(waiting, 'more issue')} for the next run.`);
  }

  /** Anyone can copy a marker, but not our name or the label. The label also outlasts a change of token. */
  async #list(): Promise<Issue[]> {
    const issues = new Map<number, Issue>();
    for (const issue of await this.#forge.issues(LABEL)) {
      const marks = MARKER.exec(issue.body)?.[1]?.trim().split(' ');
      if (marks) issues.set(issue.number, { ...issue, marks });
    }
    return [...issues.values()];
  }

  async #open({ changes, marks }: Untracked<Issue>): Promise<void> {
    const body = `${marker(marks)}\n${renderIssueText(OPENING, changes, this.#jobUrl, MOST_TEXT_BYTES)}`;
    const number = await this.#forge.openIssue(issueTitle(changes), body, LABEL);
    this.#opened++;
    this.done.push(`Opened issue ${number}.`);
  }

  async #extend({ number, body, marks, isOpen }: Issue, news: Untracked<Issue>): Promise<void> {
    if (marks.length >= MOST_MARKS) return;
    await this.#forge.editIssue(number, body.replace(MARKER, marker([...marks, ...news.marks])));
    marks.push(...news.marks);
    if (isOpen)
      await this.#forge.commentOnIssue(number, renderIssueText(JOINING, news.changes, this.#jobUrl, MOST_TEXT_BYTES));
    this.done.push(`Added ${counted(news.changes.length, 'series', 'series')} to issue ${number}.`);
  }

  async #close({ issue: { number }, endings }: Settled<Issue>): Promise<void> {
    const hasRecovered = endings.length === 0;
    await this.#forge.closeIssue(number, hasRecovered);
    this.done.push(`Closed issue ${number}, ${hasRecovered ? 'which has recovered' : 'whose series has ended'}.`);
    await this.#forge.commentOnIssue(number, hasRecovered ? CLOSING : renderEndings(endings, MOST_TEXT_BYTES));
  }
}

/** Opens an issue for each commit or drift with a recent regression, and closes those that recovered or ended. Says what it did. */
export async function keepIssues(trend: Trend, forge: Forge, jobUrl?: string): Promise<string | undefined> {
  const keeper = new IssueKeeper(forge, jobUrl);
  try {
    await retryingServerFaults(forge.signal, () => keeper.keep(trend));
    return keeper.done.join(' ') || undefined;
  } catch (error) {
    const status = statusOf(error) ?? 0;
    if (status === 410) throw new Error(`${messageOf(error)}. Turn on the repository's issues, or leave out --issues.`);
    if ([401, 403, 404].includes(status))
      throw new Error(`${messageOf(error)}. Give the token ${forge.rights.issues}.`);
    throw error;
  }
}
