import picomatch from 'picomatch';

/** A name is no path, so `*` matches a slash too. A name with brackets in it also matches itself. */
export function nameMatcher(typed: string): (name: string) => boolean {
  const glob = typed.normalize();
  const matches = glob === '' ? undefined : picomatch(glob, { bash: true, dot: true });
  return (name) => name === glob || matches?.(name) === true;
}

/** A regular expression that matches this text, in the syntax that the benchmark tools share. */
export function literalPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
