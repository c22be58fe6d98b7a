import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { hostingOf } from '../../ci/forges/links.ts';
import { gitlabMainFile, gitlabPipeline } from '../../ci/gitlab-template.ts';
import { buildkitePipeline, githubWorkflow, type PipelineFacts } from '../../ci/templates.ts';
import { askGit } from '../../git/queries.ts';
import type { Context } from '../../model/context.ts';
import { info, type Note } from '../../model/note.ts';
import { gitlabImage } from './gitlab-image.ts';
import type { ProjectFolder } from './survey.ts';

const GITLAB_MAIN_FILE = '.gitlab-ci.yml';

export type Service = 'github' | 'gitlab' | 'buildkite';

/** `root` is the top of the repository. */
export async function serviceInUse(context: Context, root: string): Promise<Service> {
  if (existsSync(join(root, '.buildkite'))) return 'buildkite';
  const host = hostingOf(await askGit(context, 'config', '--get', 'remote.origin.url'))?.host;
  const isOnGitlab = host !== 'github.com' && (host?.startsWith('gitlab.') || existsSync(join(root, GITLAB_MAIN_FILE)));
  return isOnGitlab ? 'gitlab' : 'github';
}

/** The files' texts, by their paths from `root`. The projects of one repository differ in `suite`. */
export function pipelineFiles(
  service: Service,
  facts: PipelineFacts,
  { root, suite, project }: { root: string; suite: string; project: ProjectFolder },
): { texts: Record<string, string>; notes: Note[] } {
  const name = suite ? `pacenote-${suite}` : 'pacenote';
  if (service === 'github') {
    const workflow = githubWorkflow(facts).replace(/^name: .*/m, (line) => (suite ? `${line} of ${suite}` : line));
    return { texts: { [`.github/workflows/${name}.yml`]: workflow }, notes: [] };
  }
  const path = `.${service}/${name}.yml`;
  if (service === 'buildkite') {
    const advice = `Add a step to your pipeline that runs: buildkite-agent pipeline upload ${path}`;
    return { texts: { [path]: buildkitePipeline(facts) }, notes: [info('upload-pipeline', advice)] };
  }
  const { image, toolSteps } = gitlabImage(project);
  const texts = { [path]: gitlabPipeline({ ...facts, toolSteps: [...toolSteps, ...facts.toolSteps] }, name, image) };
  const token = info('gitlab-token', `For notes on merge requests, set GITLAB_TOKEN as ${path} says.`);
  // It holds the user's other jobs, so not even --force replaces it.
  if (!existsSync(join(root, GITLAB_MAIN_FILE)))
    return { texts: { ...texts, [GITLAB_MAIN_FILE]: gitlabMainFile(path) }, notes: [token] };
  const advice = `Add ${path} to "include" in ${GITLAB_MAIN_FILE}. That file's own rules must run pipelines for merge requests, and its "stages", if any, must include "test": see docs/gitlab.md.`;
  return { texts, notes: [info('include-pipeline', advice), token] };
}
