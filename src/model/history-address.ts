/** Where the history lasts, besides the local database. */
export type HistoryAddress =
  | { kind: 'git'; ref: string }
  | { kind: 'gitlab'; name: string }
  | { kind: 's3'; bucket: string; prefix: string }
  | { kind: 'none' };

export const HISTORY_FORMS =
  'git, git:BRANCH, git:refs/NAMESPACE/NAME, gitlab, gitlab:PACKAGE, s3://BUCKET/PREFIX or none';
export const DEFAULT_HISTORY_BRANCH = 'pacenote-history';

/** A part of what git allows, so that a name can never be taken for a flag or a pattern. */
function isRefPart(part: string): boolean {
  return /^[\p{L}\d_][\p{L}\d_.+-]*$/u.test(part) && !/\.\.|\.$|\.lock$/.test(part);
}

export function parseHistoryAddress(text: string): HistoryAddress | undefined {
  if (text === 'none') return { kind: 'none' };
  const [, bucket, path = ''] = /^s3:\/\/([a-z\d][\w.-]*)(?:\/(.*))?$/i.exec(text) ?? [];
  if (bucket !== undefined) {
    const parts = path.split('/').filter(Boolean);
    if (parts.some((part) => /^\.\.?$/.test(part))) return undefined;
    return { kind: 's3', bucket, prefix: parts.map((part) => `${part}/`).join('') };
  }
  const [isPackage, packageName = DEFAULT_HISTORY_BRANCH] = /^gitlab(?::(\w+(?:[.-]\w+)*))?$/.exec(text) ?? [];
  if (isPackage) return { kind: 'gitlab', name: packageName };
  const match = /^git(?::(.+))?$/.exec(text);
  if (!match) return undefined;
  const name = match[1] ?? DEFAULT_HISTORY_BRANCH;
  const ref = name.startsWith('refs/') ? name : `refs/heads/${name}`;
  const parts = ref.split('/');
  return parts.length > 2 && parts.every(isRefPart) ? { kind: 'git', ref } : undefined;
}
