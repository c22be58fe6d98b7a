export function isCi(): boolean {
  const { CI, GITHUB_ACTIONS, BUILDKITE } = process.env;
  return [CI, GITHUB_ACTIONS, BUILDKITE].some((value) => value && value !== 'false' && value !== '0');
}
