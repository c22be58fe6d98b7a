import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  createClient
} from "./chunk-LTLSIAJH.js";
import "./chunk-WB2MBQ3O.js";
import "./chunk-5XWL5JNG.js";

// src/ci/github/labels.ts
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
