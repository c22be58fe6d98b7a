import {
  WORKFLOW_ACCOUNT,
  appIdentity,
  identityOf
} from "./chunk-WEUTGKEV.js";
import {
  createClient,
  isForbidden,
  retryingServerFaults,
  statusOf
} from "./chunk-6DQOLNIU.js";
import {
  MOST_COMMENT_BYTES
} from "./chunk-WOLZRTJV.js";
import {
  ledgerIn,
  ledgerLine
} from "./chunk-KN34IMTZ.js";
import {
  messageOf
} from "./chunk-I7TIJFRU.js";

// src/ci/forges/github/comment.ts
async function ownComments(client, issue, marker) {
  let identity = await identityOf(client);
  const comments = await client.paginate(client.issues.listComments, { ...issue, per_page: 100 });
  const marked = comments.filter((comment) => comment.body?.startsWith(marker));
  const isInDoubt = marked.some(({ user }) => user?.login.endsWith("[bot]") && user.login !== WORKFLOW_ACCOUNT);
  if (identity === WORKFLOW_ACCOUNT && isInDoubt) identity = await appIdentity(client);
  return marked.filter(({ user }) => user?.login === identity);
}
function bodyOf({ markdown, ledger: own }, earlier) {
  const ledger = own ?? ledgerIn(earlier);
  const line = ledger ? ledgerLine(ledger) : "";
  return markdown(MOST_COMMENT_BYTES - line.length) + line;
}
async function upsert(client, target, announcement, mayCreate) {
  const { owner, repo } = target.repository;
  const issue = { owner, repo, issue_number: target.pullRequest };
  const marker = `<!-- ${target.key} -->`;
  await retryingServerFaults(target.repository, async () => {
    const [ours] = await ownComments(client, issue, marker);
    const body = `${marker}
${bodyOf(announcement, ours?.body)}`;
    if (ours && ours.body !== body) await client.issues.updateComment({ owner, repo, comment_id: ours.id, body });
    if (ours || !mayCreate) return;
    await client.issues.createComment({ ...issue, body, request: { retries: 0 } });
  });
}
function recordLedger(target, token, ledger) {
  const content = { markdown: () => "The label accepts the regressions of this commit.", ledger };
  return upsert(createClient(target.repository, token), target, content, true).then(
    () => true,
    () => false
  );
}
async function keepComment(target, token, announcement, mode) {
  try {
    await upsert(
      createClient(target.repository, token),
      target,
      announcement,
      announcement.isNews || mode === "always"
    );
  } catch (error) {
    if (!isForbidden(error) && ![401, 404].includes(statusOf(error) ?? 0)) throw error;
    if (target.readOnly && statusOf(error) !== 401)
      return `There is no comment on the pull request, because ${target.readOnly}. A "workflow_run" workflow can post it.`;
    if (isForbidden(error) && !target.isRequired)
      return 'There is no comment on the pull request, because the token is read-only. Give it "pull-requests: write".';
    throw new Error(`${messageOf(error)}. Give the token "pull-requests: write", or set "comment: never".`);
  }
}

export {
  ownComments,
  recordLedger,
  keepComment
};
