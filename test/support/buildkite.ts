import { symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Project } from './project.ts';

/** The variables of a Buildkite job on main, with the stand-in agent on PATH. */
export function buildkiteJob() {
  const agent = new Project({ 'state.json': { annotations: {}, artifacts: {} } });
  symlinkSync(join(import.meta.dirname, 'buildkite-agent.js'), agent.path('buildkite-agent'));
  const env = {
    PATH: `${agent.folder}${delimiter}${process.env.PATH}`,
    AGENT_STATE: agent.path('state.json'),
    CI: 'true',
    BUILDKITE: 'true',
    BUILDKITE_COMMIT: 'HEAD',
    BUILDKITE_BRANCH: 'main',
    BUILDKITE_PULL_REQUEST: 'false',
    BUILDKITE_PULL_REQUEST_BASE_BRANCH: '',
    BUILDKITE_REPO: 'git@github.com:acme/shop.git',
    BUILDKITE_PIPELINE_SLUG: 'shop',
    BUILDKITE_LABEL: 'Benchmarks',
    BUILDKITE_BUILD_URL: 'https://buildkite.com/acme/shop/builds/1',
  };
  return { env, state: () => agent.json('state.json') };
}

export const ON_PULL_REQUEST = {
  BUILDKITE_BRANCH: 'feature',
  BUILDKITE_PULL_REQUEST: '7',
  BUILDKITE_PULL_REQUEST_BASE_BRANCH: 'main',
};
