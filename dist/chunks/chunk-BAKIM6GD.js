import {
  ScratchRepository
} from "./chunk-RGBMGQEN.js";
import {
  GitError,
  remoteAccess
} from "./chunk-HPTBQZRP.js";
import {
  LIST_GRAPH,
  parseGraph
} from "./chunk-EYIOZWDB.js";

// src/git/remote-ancestors.ts
var DEPTH = 2e3;
var answersByContext = /* @__PURE__ */ new WeakMap();
async function fetchAncestors(context, ref, login) {
  const access = await remoteAccess(context, login);
  if (!access) return void 0;
  const repository = await ScratchRepository.create(context, access);
  try {
    const tip = await repository.fetch(ref, DEPTH, "tree:0");
    const graph = parseGraph(await repository.git([...LIST_GRAPH, tip]));
    return { commits: [...graph.keys()], graph, isWhole: graph.size < DEPTH };
  } catch (error) {
    if (error instanceof GitError) return void 0;
    throw error;
  } finally {
    await repository.remove();
  }
}
function ancestorsOnOrigin(context, ref, login) {
  const answers = answersByContext.get(context) ?? /* @__PURE__ */ new Map();
  answersByContext.set(context, answers);
  const answer = answers.get(ref) ?? fetchAncestors(context, ref, login);
  answers.set(ref, answer);
  return answer;
}

export {
  ancestorsOnOrigin
};
