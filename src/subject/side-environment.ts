import { isAbsolute, join, relative } from 'node:path';
import type { Environment } from '../model/variables.ts';
import { isInside, realPathOf } from '../system/paths.ts';
import type { RunContext } from './run-context.ts';

/** The folder that `$PWD` names for the user, in the checkout whose top is `top`. */
function startingFolder({ root, cwd, env, configFolder }: RunContext, top: string): string {
  const folders = [env.PWD ?? '', cwd, configFolder].filter(isAbsolute).map(realPathOf);
  const own = folders.find((folder) => isInside(realPathOf(root), folder));
  return own === undefined ? cwd : join(top, relative(realPathOf(root), own));
}

/** What one variant's commands inherit, and what the config's `env` is expanded with. */
export function sideEnvironment(context: RunContext, side: string, top: string): Environment {
  return {
    ...context.env,
    // The runner gives its own token to actions only, so the measured code must not get it through us.
    ACTIONS_RUNTIME_TOKEN: undefined,
    // Only `trend` needs this secret, but GitLab gives a variable to every job.
    PACENOTE_WEBHOOK: undefined,
    PACENOTE_ROOT: context.root,
    PACENOTE_SIDE: side,
    PWD: startingFolder(context, top),
  };
}
