import type { ProgramContext } from '../system/process/program.ts';
import { type CommitGraph, LIST_GRAPH, parseGraph } from './commit-graph.ts';
import { GitError, type GitLogin, remoteAccess } from './remote.ts';
import { ScratchRepository } from './scratch-repository.ts';

const DEPTH = 2000;

export interface Ancestors {
  /** Children before parents. */
  commits: string[];
  graph: CommitGraph;
  /** Whether the list reaches the first commit. */
  isWhole: boolean;
}

/** Kept for one use case, as origin may have moved by the next. */
const answersByContext = new WeakMap<ProgramContext, Map<string, Promise<Ancestors | undefined>>>();

async function fetchAncestors(
  context: ProgramContext,
  ref: string,
  login: GitLogin | undefined,
): Promise<Ancestors | undefined> {
  const access = await remoteAccess(context, login);
  if (!access) return undefined;
  const repository = await ScratchRepository.create(context, access);
  try {
    const tip = await repository.fetch(ref, DEPTH, 'tree:0');
    const graph = parseGraph(await repository.git([...LIST_GRAPH, tip]));
    return { commits: [...graph.keys()], graph, isWhole: graph.size < DEPTH };
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  } finally {
    await repository.remove();
  }
}

/** What a shallow clone lacks. It fetches commits without their files. Nothing when origin does not answer. */
export function ancestorsOnOrigin(
  context: ProgramContext,
  ref: string,
  login: GitLogin | undefined,
): Promise<Ancestors | undefined> {
  const answers = answersByContext.get(context) ?? new Map();
  answersByContext.set(context, answers);
  const answer = answers.get(ref) ?? fetchAncestors(context, ref, login);
  answers.set(ref, answer);
  return answer;
}
