import type { Frame, Stack } from '../../model/stacks.ts';

/** py-spy writes `name (file:line)`, and rbspy `name - file:line`. Others give only a name. */
function frameOf(text: string): Frame {
  const [, name, file, line] = /^(.+?) \((.+):(\d+)\)$/.exec(text) ?? /^(.+?) - (.+):(\d+)$/.exec(text) ?? [];
  return name && file ? { name, file, line: Number(line) || undefined } : { name: text, file: '' };
}

/**
 * A semicolon between a pair of brackets is part of a name, as in Rust's `[u8; 32]` or Java's `(Ljava/io/File;)`. Angle
 * brackets do not count, since `operator<` and `->` have no partner.
 */
function namesIn(stack: string): string[] {
  const [round, square, cuts]: [number[], number[], number[]] = [[], [], []];
  for (const { 0: mark, index } of stack.matchAll(/[;()[\]]/g)) {
    const open = '()'.includes(mark) ? round : square;
    if (mark === ';') cuts.push(index);
    else if ('(['.includes(mark)) open.push(index);
    else for (const start = open.pop() ?? index; (cuts.at(-1) ?? -1) > start; ) cuts.pop();
  }
  return [-1, ...cuts].map((cut, at) => stack.slice(cut + 1, cuts[at]));
}

/** Lines of `outer;inner COUNT`, with each count as `amount`. Other lines are passed over. */
export function readFolded(text: string): Stack[] {
  return text.split(/\r\n?|\n/).flatMap((row) => {
    const line = row.trim();
    const gap = Math.max(line.lastIndexOf(' '), line.lastIndexOf('\t'));
    const count = Number(line.slice(gap + 1));
    if (gap < 0 || line.startsWith('#') || !(count > 0 && Number.isFinite(count))) return [];
    return { frames: namesIn(line.slice(0, gap).trim()).map(frameOf), amount: count };
  });
}
