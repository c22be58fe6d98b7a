import {
  ancestorsOnOrigin
} from "./chunk-BAKIM6GD.js";
import {
  GitError,
  git,
  remoteAccess
} from "./chunk-HPTBQZRP.js";
import {
  USUAL_DEFAULT_BRANCHES,
  currentBranch,
  defaultBranches,
  isShallow,
  localGraph,
  resolveCommit
} from "./chunk-EYIOZWDB.js";

// src/git/default-branch.ts
async function onOrigin(context) {
  if (!await remoteAccess(context)) return void 0;
  const usual = USUAL_DEFAULT_BRANCHES.map((name) => `refs/heads/${name}`);
  const listed = await git(["ls-remote", "--symref", "origin", "HEAD", ...usual], context);
  const tips = new Map([...listed.matchAll(/^(\w+)\t(.+)$/gm)].map(([, tip2, ref2]) => [ref2, tip2]));
  const named = /^ref: (refs\/heads\/.+)\tHEAD$/m.exec(listed)?.[1];
  const ref = named ?? usual.find((each) => tips.has(each));
  const tip = tips.get(named ? "HEAD" : ref);
  if (!ref || !tip) return void 0;
  const graph = async () => {
    const own = await localGraph(context, tip);
    if (own.size > 0 && !await isShallow(context)) return own;
    return (await ancestorsOnOrigin(context, ref, void 0))?.graph ?? own;
  };
  return { name: ref.replace("refs/heads/", ""), tip, graph };
}
async function inClone(context, distrusted) {
  const names = await defaultBranches(context);
  const candidates = [
    ...names.map((name) => ({ name, ref: `refs/remotes/origin/${name}` })),
    ...names.filter((name) => name !== distrusted).map((name) => ({ name, ref: `refs/heads/${name}` }))
  ];
  for (const { name, ref } of candidates) {
    const tip = await resolveCommit(context, ref);
    if (tip) return { name, tip, graph: () => localGraph(context, tip) };
  }
  return void 0;
}
async function findDefaultBranch(context) {
  try {
    return { branch: await onOrigin(context) ?? await inClone(context) };
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    const branch = await inClone(context, await currentBranch(context));
    return { branch, originFault: error.message.split("\n", 1)[0] };
  }
}

export {
  findDefaultBranch
};
