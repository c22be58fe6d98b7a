import {
  createClient
} from "./chunk-YOMQD2J7.js";
import "./chunk-JNADC4MJ.js";
import {
  reportsIn
} from "./chunk-DUI27GZG.js";
import "./chunk-L2EPVCML.js";
import "./chunk-XGWTHQIO.js";
import "./chunk-3GJY5645.js";
import "./chunk-6FNZKUVR.js";
import "./chunk-XZX2H4OS.js";
import "./chunk-AG7HF4QC.js";
import "./chunk-F6XXVIUW.js";
import "./chunk-ORRHUD3G.js";
import "./chunk-OTH35Y5E.js";
import "./chunk-DDKWBQN6.js";
import "./chunk-EP36ANNL.js";
import "./chunk-3DMTHSMX.js";
import "./chunk-SP7OA36L.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-RN4VJIZ4.js";
import {
  shortCommit
} from "./chunk-X6YAAE4T.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-WK62VT5O.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-3ORVKH6F.js";
import {
  InputError
} from "./chunk-I7TIJFRU.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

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
