import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  WORKFLOW_ACCOUNT,
  appIdentity,
  identityOf
} from "./chunk-OZ5ZQILE.js";
import {
  renderMarkdown
} from "./chunk-ZQOSUBSU.js";
import "./chunk-MXSUXMAS.js";
import {
  createClient,
  isForbidden,
  statusOf
} from "./chunk-LTLSIAJH.js";
import {
  messageOf
} from "./chunk-7667IPTE.js";
import "./chunk-WB2MBQ3O.js";
import {
  MOST_COMMENT_BYTES
} from "./chunk-YPP2U2BZ.js";
import "./chunk-TDGL2T7G.js";
import "./chunk-ZCGOYSO4.js";
import "./chunk-5JFALPTW.js";
import "./chunk-3UPWIAOM.js";
import "./chunk-5OSLVOOU.js";
import "./chunk-5XWL5JNG.js";

// src/ci/github/comment.ts
import { setTimeout as sleep } from "node:timers/promises";
var POST_ATTEMPTS = 3;
async function upsert(client, target, markdown, mayCreate) {
  const { owner, repo } = target.repository;
  const issue = { owner, repo, issue_number: target.pullRequest };
  const marker = `<!-- ${target.key} -->`;
  const body = `${marker}
${markdown}`;
  let identity = await identityOf(client);
  for (let attempt = 1; ; attempt++) {
    const comments = await client.paginate(client.issues.listComments, { ...issue, per_page: 100 });
    const marked = comments.filter((comment) => comment.body?.startsWith(marker));
    const isInDoubt = marked.some(({ user }) => user?.login.endsWith("[bot]") && user.login !== WORKFLOW_ACCOUNT);
    if (identity === WORKFLOW_ACCOUNT && isInDoubt) identity = await appIdentity(client);
    const ours = marked.find(({ user }) => user?.login === identity);
    if (ours && ours.body !== body) await client.issues.updateComment({ owner, repo, comment_id: ours.id, body });
    if (ours || !mayCreate) return;
    try {
      await client.issues.createComment({ ...issue, body, request: { retries: 0 } });
      return;
    } catch (error) {
      if (attempt === POST_ATTEMPTS || (statusOf(error) ?? 0) < 500) throw error;
      await sleep(1e3 * attempt);
    }
  }
}
async function keepComment(target, token, report, mode) {
  const isNews = ["failed", "regressed", "improved"].includes(report.verdict);
  try {
    await upsert(
      createClient(target.repository, token),
      target,
      renderMarkdown(report, MOST_COMMENT_BYTES),
      isNews || mode === "always"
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
  keepComment
};
