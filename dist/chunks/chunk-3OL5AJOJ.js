// src/ci/forges/questions.ts
async function askMergeBase(link, branch, commit) {
  return (await link.open())?.mergeBase?.(branch, commit).catch(() => void 0);
}
async function askPullRequest(link, number) {
  const answer = await (await link.open())?.pullRequest(number).catch(() => void 0);
  if (!answer) return void 0;
  const { branch, baseBranch, baseCommit, isOpen } = answer;
  return {
    pullRequest: { number, baseBranch, baseCommit, askMergeBase: (commit) => askMergeBase(link, baseBranch, commit) },
    branch,
    isOpen
  };
}

export {
  askMergeBase,
  askPullRequest
};
