import { doubt } from '../model/doubt.ts';
import { messageOf } from '../model/errors.ts';
import type { FailOn } from '../model/fail-on.ts';
import { caution, info, type Note } from '../model/note.ts';
import {
  brokenLimits,
  type CommentMode,
  type Comparison,
  DEFAULT_ACCEPT_LABEL,
  type Report,
  withDoubts,
  withVerdict,
} from '../model/report.ts';
import { changeText, metricLabel } from '../report/wording.ts';
import { type AcceptanceHistory, readAcceptanceHistory } from './forges/acceptance-history.ts';
import { recordLedger } from './forges/comment.ts';
import { type Amounts, amountFor, amountsOf, type Ledger, largestOf, sizeOf, sizeOfChange } from './ledger.ts';
import type { CiContext, CiProvider } from './provider.ts';

/** An accepted regression may grow by this factor, as no two runs read the same. */
const ALLOWED_GROWTH = 1.5;
const MOST_NAMED = 5;
/** Too many for anyone to make another commit that starts alike. */
const COMMIT_DIGITS = 12;
const COMMIT_AT_END = new RegExp(`[\\da-f]{${COMMIT_DIGITS}}$`);

interface Gate {
  failOn: FailOn[];
  comment: CommentMode;
  acceptLabel?: string;
}

function isCovered(comparison: Comparison, accepted: Amounts): boolean {
  const amount = amountFor(comparison, accepted);
  if (amount === undefined) return false;
  const { change } = comparison;
  const least = change ? Math.min(sizeOfChange(change.low), sizeOfChange(change.high)) : sizeOf(comparison);
  return sizeOf(comparison) <= amount * ALLOWED_GROWTH || least <= amount;
}

/** What the label stands for: what the comments showed when it was given. */
function acceptanceOf(
  { ledgers, labelling }: AcceptanceHistory,
  { key = '', run }: Report,
  reported: Amounts,
): NonNullable<Ledger['accepted']> {
  const own = ledgers.get(key);
  // A fork's job and a shard have their results in another job's comment.
  const sources = own ? [own] : [...ledgers.values()];
  const standing = ({ accepted }: Ledger): Ledger['accepted'] =>
    labelling === undefined || (accepted?.labelling ?? labelling) === labelling ? accepted : undefined;
  const commit = run.commit ?? run.id;
  if (!own && sources.every((ledger) => standing(ledger)?.inAdvanceOf === commit))
    return { amounts: reported, labelling, inAdvanceOf: commit };
  const amounts = largestOf(sources.map((ledger) => standing(ledger)?.amounts ?? ledger.reported));
  const kept = own && standing(own);
  return { ...kept, amounts, labelling: labelling ?? kept?.labelling };
}

function excessText(label: string, beyond: Comparison[], accepted: Amounts): string {
  const clauses = beyond.slice(0, MOST_NAMED).map((each) => {
    const why = amountFor(each, accepted) === undefined ? 'was not reported then' : 'has grown by more than half since';
    return `\`${each.benchmark}\` ${metricLabel(each)} (${changeText(each) || each.verdict}) ${why}`;
  });
  const rest = beyond.length > MOST_NAMED ? `; and ${beyond.length - MOST_NAMED} more` : '';
  return `The label \`${label}\` covers only what was reported when it was given: ${clauses.join('; ')}${rest}. To accept this too, remove the label, give it again, and run the job again.`;
}

/** A report from another job holds what that job made of the label, which may have changed since. */
function withoutEarlierAcceptance(report: Report, advice: Note): Report {
  const stale = (report.doubts ?? []).filter(({ code }) => code === 'beyond-acceptance');
  const texts = [advice, ...stale].map(({ text }) => text);
  const doubts = report.doubts?.filter((each) => !stale.includes(each));
  return {
    ...report,
    notes: report.notes.filter(({ text }) => !texts.includes(text)),
    doubts: doubts?.length ? doubts : undefined,
  };
}

/** What a label can accept. A limit of the base's config counts like a regression, of the size by which it is broken. */
function acceptableIn(report: Report, failOn: FailOn[]): Comparison[] {
  const limits = brokenLimits(report).flatMap(
    ({ benchmark, metric, statistic = 'p50', unit, bound, value, fromBase }) => {
      const estimate = (value ?? 0) / bound - 1;
      const change = Number.isFinite(estimate) ? { estimate, low: estimate, high: estimate } : undefined;
      const row = { benchmark, metric: `the limit on ${metric}`, statistic, unit, base: bound, head: value, change };
      return fromBase ? { ...row, verdict: 'regressed' as const, notes: [] } : [];
    },
  );
  const missing = withVerdict(report, 'missing').filter(({ required }) => required || failOn.includes('missing'));
  return [...withVerdict(report, 'regressed'), ...missing, ...limits];
}

/** A label that ends in the head's commit needs no record of what it was given for, since the next push outdates it. */
function commitLabelOf(
  label: string,
  { pullRequest, mergeGroup, commit }: CiContext,
  { run }: Report,
): string | undefined {
  const head = (pullRequest ?? mergeGroup)?.headCommit ?? run.commit ?? commit;
  return head === undefined ? undefined : `${label}-${head.slice(0, COMMIT_DIGITS)}`;
}

/** GitHub's merge queue does not name the head, but takes only a pull request whose own job has passed. */
function isCommitLabel(name: string, wanted: string, { pullRequest, mergeGroup }: CiContext): boolean {
  const isAnyCommit = !pullRequest && mergeGroup?.headCommit === undefined;
  const form = (text: string): string => text.toLowerCase().replace(COMMIT_AT_END, isAnyCommit ? '*' : '$&');
  return form(name) === form(wanted);
}

/**
 * Marks the regressions as intended when the pull request's label covers them all. It holds in the merge queue too.
 * The ledger is for the comment.
 */
export async function withAcceptance(
  given: Report,
  ci: CiProvider | undefined,
  { failOn, comment, acceptLabel: label = DEFAULT_ACCEPT_LABEL }: Gate,
): Promise<{ report: Report; ledger?: Ledger }> {
  const number = ci?.context.pullRequest?.number ?? ci?.context.mergeGroup?.pullRequest;
  const failing = acceptableIn(given, failOn);
  if (!ci || number === undefined || failing.length === 0) return { report: given };
  const advice = info(
    'how-to-accept',
    `If the regression is intended, give the pull request the label \`${label}\`, and run the job again.`,
  );
  const report = withoutEarlierAcceptance(given, advice);
  const { notes } = report;
  const forge = await ci.forge.open();
  const current = await forge?.labels(number).catch((error) => {
    notes.push(
      caution(
        'labels-unread',
        `The pull request's labels could not be read (${messageOf(error)}), so only those from the start of the job count.`,
      ),
    );
  });
  const labels = current ?? ci.context.labels ?? [];
  const reported = amountsOf(failing);
  const commitLabel = commitLabelOf(label, ci.context, report);
  const acceptedBy = labels.find((name) => commitLabel && isCommitLabel(name, commitLabel, ci.context));
  if (acceptedBy) return { report: { ...report, acceptedBy }, ledger: { reported } };
  if (!labels.some((name) => name.toLowerCase() === label.toLowerCase()))
    return { report: { ...report, notes: [...notes, advice] }, ledger: { reported } };

  const history = forge && (await readAcceptanceHistory(forge, number, label).catch(() => undefined));
  const accepted = history && acceptanceOf(history, report, reported);
  const ledger = { reported, accepted };
  // A label that came before any report covers this one, but only if a comment can hold it to that.
  const mayRecord = comment !== 'never' && !ci.context.readOnly && !report.run.shard && ci.context.pullRequest;
  const isOnRecord =
    history?.ledgers.size || (history && mayRecord && (await recordLedger(forge, number, report.key ?? '', ledger)));
  if (!accepted || !isOnRecord) {
    const otherWay = commitLabel ? ` Or give the label \`${commitLabel}\`, which accepts this commit alone.` : '';
    const forFork = ci.context.readOnly ? ' or, for a fork, with the "workflow_run" workflow' : '';
    const way = forge
      ? `Let Pacenote comment, with a token that has ${forge.rights.comments}${forFork}.`
      : `Pacenote cannot comment, because ${ci.forge.lack}`;
    const text = `No comment of Pacenote's could be read that says what \`${label}\` was given for, so it accepts nothing. ${way}${otherWay} Then run the job again.`;
    return { report: withDoubts(report, [doubt('beyond-acceptance', text)]), ledger: { reported } };
  }
  const beyond = failing.filter((comparison) => !isCovered(comparison, accepted.amounts));
  if (beyond.length === 0) return { report: { ...report, acceptedBy: label }, ledger };
  const names = beyond.map(({ benchmark }) => benchmark);
  const excess = doubt('beyond-acceptance', excessText(label, beyond, accepted.amounts), names);
  return { report: withDoubts(report, [excess]), ledger };
}
