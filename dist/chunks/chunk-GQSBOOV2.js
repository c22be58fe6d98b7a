// src/system/is-ci.ts
var SIGNS = [
  "CI",
  "GITHUB_ACTIONS",
  "BUILDKITE",
  "GITLAB_CI",
  "BUILD_BUILDURI",
  "TEAMCITY_VERSION",
  "bamboo_agentId",
  "CODEBUILD_BUILD_ID"
];
function isCi(env) {
  const values = [...SIGNS.map((name) => env[name]), env.JENKINS_URL && env.BUILD_NUMBER];
  return values.some((value) => value && value !== "false" && value !== "0");
}

export {
  isCi
};
