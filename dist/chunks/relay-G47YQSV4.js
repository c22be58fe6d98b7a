import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  reportsIn
} from "./chunk-OQKTN4US.js";
import "./chunk-YTLAUUQI.js";
import "./chunk-VFL47D3G.js";
import "./chunk-4N2TP5Z3.js";
import {
  createClient
} from "./chunk-LTLSIAJH.js";
import {
  InputError
} from "./chunk-7667IPTE.js";
import "./chunk-WB2MBQ3O.js";
import "./chunk-3UPWIAOM.js";
import {
  shortCommit
} from "./chunk-5OSLVOOU.js";
import "./chunk-5XWL5JNG.js";

// src/ci/github/relay.ts
async function downloadReportsOf(repository, token, run) {
  const client = createClient(repository, token);
  const { owner, repo } = repository;
  const artifacts = await client.paginate(client.actions.listWorkflowRunArtifacts, {
    owner,
    repo,
    run_id: run.id,
    per_page: 100
  });
  return reportsIn(
    artifacts.filter(({ expired }) => !expired).map(({ id, name, size_in_bytes: size }) => ({ id, name, size })),
    async (id) => {
      const { data } = await client.actions.downloadArtifact({ owner, repo, artifact_id: id, archive_format: "zip" });
      return new Uint8Array(data);
    }
  );
}
async function findPullRequest(repository, token, { head_sha: head, head_branch: branch, head_repository: source }, runs) {
  if (runs.some(({ commit, parents }) => commit !== head && parents?.[1] !== head)) {
    throw new InputError(
      `The results are not those of ${shortCommit(head)}, the commit of that workflow run, so they were not posted.`
    );
  }
  if (!source || !branch) return void 0;
  const client = createClient(repository, token);
  const { owner, repo } = repository;
  const filter = { state: "open", head: `${source.full_name.split("/")[0]}:${branch}`, per_page: 100 };
  const pulls = (await client.paginate(client.pulls.list, { owner, repo, ...filter })).filter(
    (pull2) => pull2.head.sha === head && pull2.head.repo?.full_name === source.full_name
  );
  const pull = pulls.find(({ number }) => runs.every(({ pullRequest = number }) => pullRequest === number));
  if (!pull && pulls.length > 0) {
    throw new InputError(
      `The results name a pull request whose head is not ${shortCommit(head)}, so they were not posted.`
    );
  }
  return pull && { number: pull.number, baseBranch: pull.base.ref };
}
export {
  downloadReportsOf,
  findPullRequest
};
