import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { editedLines, listSourceFiles } from '../../git/edited-lines.ts';
import { functionLines, type LineRange } from '../../model/function-lines.ts';
import type { CodePlace, ProfiledFunction } from '../../model/profile.ts';
import { type BenchmarkStacks, type Frame, functionKey, type Stack } from '../../model/stacks.ts';
import { orEmpty } from '../../system/process/process-table.ts';
import type { ProgramContext } from '../../system/process/program.ts';
import { mainCaller } from '../../verdict/profile/callers.ts';
import type { FunctionTime } from '../../verdict/profile/compare-profiles.ts';

interface SourceFile {
  lines: string[];
  edits: LineRange[];
}

/** The lines at which a function was seen, with their amounts, the largest first. */
function sampledLines(wanted: Frame, stacks: Stack[]): [line: number, amount: number][] {
  const byLine = new Map<number, number>();
  for (const { frames, amount } of stacks) {
    const line = frames.findLast((frame) => functionKey(frame) === functionKey(wanted))?.line;
    if (line !== undefined) byLine.set(line, (byLine.get(line) ?? 0) + amount);
  }
  return [...byLine].sort((a, b) => b[1] - a[1]);
}

/** Functions of one name in one file count as one. Its place is that of the one that the change edits. */
function placeIn({ lines, edits }: SourceFile, frame: Frame, head: Stack[]): CodePlace {
  const { name, file } = frame;
  const ranges = sampledLines(frame, head)
    .filter(([line]) => line <= lines.length)
    .map(([line]) => functionLines(lines, name, line));
  const edited = ranges.find(({ first, last }) => edits.some((edit) => edit.first <= last && edit.last >= first));
  return { name, file, line: (edited ?? ranges[0])?.first, touched: edited && true };
}

/** Of the lines that can hold most of what was `added`, one that the change edits, or else the largest. */
function allocatingLine({ lines, edits }: SourceFile, frame: Frame, head: Stack[], added: number): number | undefined {
  const all = sampledLines(
    frame,
    head.filter(({ frames }) => functionKey(frames.at(-1) ?? frame) === functionKey(frame)),
  ).filter(([line]) => line <= lines.length);
  const isEdited = (line: number): boolean => edits.some(({ first, last }) => first <= line && line <= last);
  return (all.find(([line, amount]) => amount >= added / 2 && isEdited(line)) ?? all[0])?.[0];
}

/** Finds each function in the working tree, whose top is `cwd`. A file that git ignores has no line to link to. */
export async function placeFunctions(
  context: ProgramContext,
  functions: FunctionTime[],
  stacks: BenchmarkStacks,
  baseCommit: string | undefined,
  isMemory: boolean,
): Promise<ProfiledFunction[]> {
  const own = [
    ...new Set(stacks.head.flatMap(({ frames }) => frames.flatMap(({ file, isOwn }) => (isOwn ? file : [])))),
  ];
  const sources = new Set((own.length > 0 && (await listSourceFiles(context, own))) || own);
  const isInRepository = ({ file, line, isOwn }: Frame): boolean => !!isOwn && line !== undefined && sources.has(file);
  const files = new Map<string, SourceFile>();
  const place = async (frame: Frame): Promise<CodePlace> => {
    const file = files.get(frame.file) ?? {
      lines: orEmpty(() => readFileSync(join(context.cwd, frame.file), 'utf8')).split(/\r?\n/),
      edits: baseCommit === undefined ? [] : await editedLines(context, baseCommit, frame.file),
    };
    files.set(frame.file, file);
    return placeIn(file, frame, stacks.head);
  };
  const placed: ProfiledFunction[] = [];
  for (const { frame, ...times } of functions) {
    if (isInRepository(frame)) {
      const start = await place(frame);
      const source = isMemory ? files.get(frame.file) : undefined;
      const line = source && allocatingLine(source, frame, stacks.head, times.change?.estimate ?? 0);
      placed.push({ ...start, line: line ?? start.line, ...times });
    } else {
      const caller = mainCaller(frame, stacks, isInRepository);
      placed.push({ name: frame.name, file: frame.file, ...times, caller: caller && (await place(caller)) });
    }
  }
  return placed;
}
