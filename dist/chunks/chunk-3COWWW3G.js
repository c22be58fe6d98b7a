// src/system/is-ci.ts
function isCi({ CI, GITHUB_ACTIONS, BUILDKITE }) {
  return [CI, GITHUB_ACTIONS, BUILDKITE].some((value) => value && value !== "false" && value !== "0");
}

export {
  isCi
};
