import {
  shortHash
} from "./chunk-35SIKS4Z.js";
import {
  messageOf
} from "./chunk-I7TIJFRU.js";

// src/ci/provider.ts
function queuedPullRequest(branch) {
  return Number(/\/pr-(\d+)-\w+$/.exec(branch ?? "")?.[1]) || void 0;
}
function queueOfBranch(branch) {
  const [, baseBranch, namedCommit] = /^gh-readonly-queue\/(.+)\/pr-\d+-(\w+)$/.exec(branch ?? "") ?? [];
  return baseBranch ? { baseBranch, namedCommit, pullRequest: queuedPullRequest(branch) } : void 0;
}
async function runSteps(steps) {
  const outcome = { notes: [], failures: [] };
  for (const [aim, step] of Object.entries(steps)) {
    try {
      const note = await step();
      if (note) outcome.notes.push(note);
    } catch (error) {
      outcome.failures.push(`Could not ${aim}: ${messageOf(error)}`);
    }
  }
  return outcome;
}
function keyFor(names, job) {
  const readable = names.filter(Boolean).join("-").replace(/[^A-Za-z0-9]+/g, "-").slice(0, 60);
  return `pacenote-${readable}-${shortHash([...names, job]).slice(0, 8)}`;
}
function publicationKey({ run }, job) {
  return keyFor([run.suite, run.testbed.label, ...run.shard ? [`${run.shard.index}of${run.shard.total}`] : []], job);
}
function leftToPublish({ announcement, comment }) {
  if (!announcement.isShard || comment === "always") return void 0;
  return 'This is one shard. Run "pacenote publish" after all of them, for one verdict and one comment.';
}
function scrubbed({ notes, failures }, secrets) {
  const scrub = (text) => secrets.scrub(text);
  return { notes: notes.map(scrub), failures: failures.map(scrub) };
}
function isForPullRequest(ci) {
  return (ci?.pullRequest ?? ci?.mergeGroup) !== void 0;
}

export {
  queuedPullRequest,
  queueOfBranch,
  runSteps,
  keyFor,
  publicationKey,
  leftToPublish,
  scrubbed,
  isForPullRequest
};
