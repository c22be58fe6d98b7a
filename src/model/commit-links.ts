/** Stored runs may come from anywhere, so only a web address and commit hashes make a link. */
function linkTo(repository: string | undefined, page: string, commits: (string | null)[]): string | undefined {
  if (!repository || !/^https?:\/\/[\w.:-]+(\/[\w.~%-]+)*\/?$/.test(repository)) return undefined;
  if (!commits.every((commit) => /^[0-9a-f]{7,64}$/.test(commit ?? ''))) return undefined;
  // GitLab has deprecated its redirect from GitHub's form, and version 16.0 lacked it.
  const scope = /^https?:\/\/([\w-]+\.)*gitlab\./.test(repository) ? '/-' : '';
  return `${repository.replace(/\/$/, '')}${scope}/${page}/${commits.join('...')}`;
}

export function commitUrl(repository: string | undefined, commit: string | null): string | undefined {
  return linkTo(repository, 'commit', [commit]);
}

export function rangeUrl(repository: string | undefined, from: string | null, to: string | null): string | undefined {
  return linkTo(repository, 'compare', [from, to]);
}

export function lineUrl(
  repository: string | undefined,
  commit: string | null,
  file: string,
  line: number,
): string | undefined {
  const tree = linkTo(repository, 'blob', [commit]);
  const parts = file.split('/');
  if (!tree || parts.includes('..')) return undefined;
  return `${tree}/${parts.map((part) => encodeURIComponent(part.replace(/\p{Cs}/gu, ''))).join('/')}#L${line}`;
}
