import {
  GitlabClient
} from "./chunk-PTTDGKYJ.js";
import "./chunk-PTNKLLTU.js";
import "./chunk-JNADC4MJ.js";
import "./chunk-XGWTHQIO.js";
import "./chunk-3GJY5645.js";
import "./chunk-6FNZKUVR.js";
import {
  withoutQuickActions,
  withoutReferences
} from "./chunk-IZ7DCV7O.js";
import "./chunk-SP7OA36L.js";
import "./chunk-RN4VJIZ4.js";
import "./chunk-I7TIJFRU.js";
import {
  clipped
} from "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/ci/forges/gitlab/gitlab.ts
var LONGEST_TITLE = 250;
var RIGHTS = 'the scope "api" and the role Reporter';
function gitlab(project, token, context) {
  const client = new GitlabClient(project, { "private-token": token }, context);
  const ownId = async () => (await client.json("GET", "/user")).id;
  const mergeRequest = (iid) => client.json("GET", `merge_requests/${iid}`);
  const writeNote = (method, path, body) => client.send(method, path, { body: withoutQuickActions(body) });
  return {
    signal: context.signal,
    rights: { comments: RIGHTS, issues: `${RIGHTS}, and turn on the project's issues` },
    async pullRequest(iid) {
      const { source_branch: branch, target_branch: baseBranch, state } = await mergeRequest(iid);
      return { branch, baseBranch, isOpen: state === "opened" || state === "locked" };
    },
    labels: async (iid) => (await mergeRequest(iid)).labels,
    labellings: async (iid) => (await client.list(`merge_requests/${iid}/resource_label_events`)).flatMap(
      ({ id, action, label }) => action === "add" && label ? { id, label: label.name } : []
    ),
    async ownComments(iid, marker) {
      const own = await ownId();
      const notes = await client.list(`merge_requests/${iid}/notes`, { sort: "asc" });
      return notes.filter(({ author, body }) => author.id === own && body.startsWith(marker));
    },
    addComment: (iid, body) => writeNote("POST", `merge_requests/${iid}/notes`, body),
    editComment: (iid, id, body) => writeNote("PUT", `merge_requests/${iid}/notes/${id}`, body),
    async issues(label) {
      const list = (filter) => client.list("issues", { ...filter, scope: "all", state: "all" });
      const found = [...await list({ author_id: String(await ownId()) }), ...await list({ labels: label })];
      return found.map(({ iid, state, description }) => ({
        number: iid,
        isOpen: state === "opened",
        body: description ?? ""
      }));
    },
    async openIssue(title, body, label) {
      const fields = {
        title: clipped(withoutReferences(title), LONGEST_TITLE),
        description: withoutQuickActions(body),
        labels: label
      };
      return (await client.json("POST", "issues", fields)).iid;
    },
    editIssue: (iid, body) => client.send("PUT", `issues/${iid}`, { description: withoutQuickActions(body) }),
    closeIssue: (iid) => client.send("PUT", `issues/${iid}`, { state_event: "close" }),
    commentOnIssue: (iid, body) => writeNote("POST", `issues/${iid}/notes`, body)
  };
}
export {
  gitlab
};
