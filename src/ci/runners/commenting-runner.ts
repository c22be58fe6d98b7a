import { commentStep } from '../forges/comment.ts';
import type { ForgeLink } from '../forges/forge.ts';
import { type CiContext, type CiProvider, runSteps } from '../provider.ts';

/** For a service whose pipeline keeps the result files itself, so that only the comment is left to publish. */
export function commentingRunner(context: CiContext, forge: ForgeLink, job: unknown): CiProvider {
  return { context, forge, job, publish: (publication) => runSteps(commentStep(forge, context, publication)) };
}
