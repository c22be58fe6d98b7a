import {
  createClient
} from "./chunk-YOMQD2J7.js";
import "./chunk-JNADC4MJ.js";
import "./chunk-L2EPVCML.js";
import "./chunk-XGWTHQIO.js";
import {
  isForbidden,
  statusOf
} from "./chunk-KUGO3UN4.js";
import "./chunk-3GJY5645.js";
import "./chunk-6FNZKUVR.js";
import "./chunk-SP7OA36L.js";
import "./chunk-RN4VJIZ4.js";
import "./chunk-I7TIJFRU.js";
import "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/ci/forges/github/identity.ts
var WORKFLOW_ACCOUNT = "github-actions[bot]";
async function identityOf(client) {
  try {
    return (await client.users.getAuthenticated()).data.login;
  } catch (error) {
    if (isForbidden(error)) return WORKFLOW_ACCOUNT;
    throw error;
  }
}
async function appIdentity(client) {
  const answer = await client.graphql("{ viewer { login } }").catch((error) => {
    if ((statusOf(error) ?? 0) >= 500) throw error;
  });
  return answer ? answer.viewer.login.replace(/(\[bot\])?$/, "[bot]") : WORKFLOW_ACCOUNT;
}

// src/ci/forges/github/github.ts
var ONCE = { request: { retries: 0 } };
function github(repository, token) {
  const client = createClient(repository, token);
  const { issues } = client;
  const place = { owner: repository.owner, repo: repository.repo };
  const allOf = (number) => ({ ...place, issue_number: number, per_page: 100 });
  const comment = (number, body) => issues.createComment({ ...place, issue_number: number, body, ...ONCE });
  return {
    signal: repository.signal,
    rights: { comments: '"pull-requests: write"', issues: '"issues: write"' },
    async pullRequest(number) {
      const { base, head, state } = (await client.pulls.get({ ...place, pull_number: number })).data;
      return { branch: head.ref, baseBranch: base.ref, baseCommit: base.sha, isOpen: state === "open" };
    },
    async mergeBase(branch, commit) {
      const query = { ...place, basehead: `${branch}...${commit}`, per_page: 1, ...ONCE };
      return (await client.repos.compareCommitsWithBasehead(query)).data.merge_base_commit.sha;
    },
    labels: async (number) => (await client.paginate(issues.listLabelsOnIssue, allOf(number))).map(({ name }) => name),
    labellings: async (number) => (await client.paginate(issues.listEvents, allOf(number))).flatMap(
      (each) => each.event === "labeled" && "label" in each ? { id: each.id, label: each.label.name } : []
    ),
    async ownComments(number, marker) {
      let identity = await identityOf(client);
      const comments = await client.paginate(issues.listComments, allOf(number));
      const marked = comments.filter(({ body }) => body?.startsWith(marker));
      const isInDoubt = marked.some(({ user }) => user?.login.endsWith("[bot]") && user.login !== WORKFLOW_ACCOUNT);
      if (identity === WORKFLOW_ACCOUNT && isInDoubt) identity = await appIdentity(client);
      return marked.filter(({ user }) => user?.login === identity).map(({ id, body = "" }) => ({ id, body }));
    },
    addComment: comment,
    editComment: (_, id, body) => issues.updateComment({ ...place, comment_id: id, body }),
    commentOnCommit: (commit, body) => client.repos.createCommitComment({ ...place, commit_sha: commit, body, ...ONCE }),
    async issues(label) {
      const list = (filter) => client.paginate(issues.listForRepo, { ...place, ...filter, state: "all", per_page: 100 });
      const found = [...await list({ creator: await identityOf(client) }), ...await list({ labels: label })];
      return found.flatMap(
        ({ number, state, body, pull_request }) => pull_request ? [] : { number, isOpen: state === "open", body: body ?? "" }
      );
    },
    openIssue: async (title, body, label) => (await issues.create({ ...place, title, body, labels: [label], ...ONCE })).data.number,
    editIssue: (number, body) => issues.update({ ...place, issue_number: number, body }),
    closeIssue: (number, isSolved) => issues.update({
      ...place,
      issue_number: number,
      state: "closed",
      state_reason: isSolved ? "completed" : "not_planned"
    }),
    commentOnIssue: comment
  };
}
export {
  github
};
