import type { Environment } from '../model/variables.ts';

/** Azure Pipelines, TeamCity, Bamboo, CodeBuild and older Jenkins do not set `CI`. */
const SIGNS = [
  'CI',
  'GITHUB_ACTIONS',
  'BUILDKITE',
  'GITLAB_CI',
  'BUILD_BUILDURI',
  'TEAMCITY_VERSION',
  'bamboo_agentId',
  'CODEBUILD_BUILD_ID',
];

export function isCi(env: Environment): boolean {
  // JENKINS_URL alone is also how a developer's machine names its server.
  const values = [...SIGNS.map((name) => env[name]), env.JENKINS_URL && env.BUILD_NUMBER];
  return values.some((value) => value && value !== 'false' && value !== '0');
}
