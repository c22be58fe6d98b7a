import {
  createClient
} from "./chunk-APAE5CNO.js";
import "./chunk-UH3X2VCE.js";
import "./chunk-3GJY5645.js";
import "./chunk-KBS5W3SI.js";
import "./chunk-L2EPVCML.js";
import "./chunk-N4QZ5VVE.js";
import "./chunk-3SMQQOHH.js";
import "./chunk-2XLSGKA4.js";
import "./chunk-QNODW7UM.js";
import "./chunk-SEWDMQ6Q.js";

// src/ci/forges/github/labels.ts
async function listLabels(repository, token, pullRequest) {
  const client = createClient(repository, token);
  const { owner, repo } = repository;
  const labels = await client.paginate(client.issues.listLabelsOnIssue, {
    owner,
    repo,
    issue_number: pullRequest,
    per_page: 100
  });
  return labels.map(({ name }) => name);
}
export {
  listLabels
};
