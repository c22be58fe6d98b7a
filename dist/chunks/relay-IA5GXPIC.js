import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  reportsIn
} from "./chunk-QTPQRKBY.js";
import "./chunk-TZPIDNI5.js";
import "./chunk-XV3YMSFL.js";
import "./chunk-JGZOCH2U.js";
import "./chunk-LFJOVIXO.js";
import "./chunk-BQ3R4PYG.js";
import {
  shortCommit
} from "./chunk-YLUWDXLB.js";
import "./chunk-V3H4J2JO.js";
import {
  createClient
} from "./chunk-OISEGCXW.js";
import "./chunk-DMGJ236P.js";
import "./chunk-FTW3GTVJ.js";
import "./chunk-RJHTNOKM.js";
import "./chunk-W7F7UIPX.js";
import "./chunk-QPWKF4JM.js";
import "./chunk-BRBIAYLB.js";
import {
  InputError
} from "./chunk-UQZM6E3N.js";
import "./chunk-6A3KW3WI.js";
import "./chunk-5XWL5JNG.js";

// src/ci/forges/github/relay.ts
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
    artifacts.filter(({ expired }) => !expired).map(({ id, name, size_in_bytes: size, created_at }) => ({
      id,
      name,
      size,
      createdAt: new Date(created_at ?? 0)
    })),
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
