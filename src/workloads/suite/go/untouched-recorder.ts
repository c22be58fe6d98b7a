// A test binary that records which functions run. `go test -cover` would leave out those in test files.
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { callOf } from '../run-program.ts';
import type { Part, Sources } from './declarations.ts';
import type { GoPackage } from './untouched-builds.ts';
import { type GoSide, outputOf, runGo } from './untouched-side.ts';

/** Each record is written at once, so neither `os.Exit` nor a child process loses one. */
const recordingFile = (name: string, log: string): string => `package ${name}

import pacenoteSyscall "syscall"

func pacenoteRecord(line string) {
	log, err := pacenoteSyscall.Open(${JSON.stringify(log)}, pacenoteSyscall.O_WRONLY|pacenoteSyscall.O_APPEND, 0)
	if err == nil {
		_, err = pacenoteSyscall.Write(log, []byte(line))
		pacenoteSyscall.Close(log)
	}
	if err != nil {
		pacenoteSyscall.Exit(1)
	}
}
`;

/** `first` is the number that the first of the parts records. */
function withRecords(source: Buffer, parts: Part[], first: number): Buffer {
  const seen = `pacenoteSeen${first}`;
  const bodies = parts.flatMap(({ bodies }, index) => bodies.map((start) => ({ start, index })));
  bodies.sort((a, b) => a.start - b.start);
  const pieces = bodies.flatMap(({ start, index }, place) => [
    source.subarray(bodies[place - 1]?.start ?? 0, start),
    Buffer.from(`if !${seen}[${index}] { ${seen}[${index}] = true; pacenoteRecord("${first + index}\\n") };`),
  ]);
  const rest = source.subarray(bodies.at(-1)?.start ?? 0);
  return Buffer.concat([...pieces, rest, Buffer.from(`\nvar ${seen} [${parts.length}]bool\n`)]);
}

/** Runs the binary in a folder with some flags, and gives the parts that ran. */
export type Recorder = (cwd: string, runFlags: string[]) => Promise<Part[]>;

/** Only `packages` record. They are compiled from an overlay, so the checkout stays as it is. */
export async function buildRecorder(
  side: GoSide,
  importPath: string,
  packages: GoPackage[],
  sources: Sources,
): Promise<Recorder> {
  const folder = mkdtempSync(join(side.folder, 'recorder-'));
  const [log, overlay, binary] = [join(folder, 'log'), join(folder, 'overlay.json'), join(folder, 'recorder.test')];
  const replacements = new Map<string, string>();
  const replace = (path: string, content: string | Buffer): void => {
    const copy = join(folder, `${replacements.size}.go`);
    writeFileSync(copy, content);
    replacements.set(path, copy);
  };
  const parts: Part[] = [];
  for (const { name, folder: home, goFiles } of packages) {
    const isForTests = goFiles.every((path) => path.endsWith('_test.go'));
    replace(join(home, `pacenote${replacements.size}${isForTests ? '_test' : ''}.go`), recordingFile(name, log));
    for (const path of goFiles) {
      const own = sources[path]?.declarations.flatMap((each) => each.parts).filter(({ bodies }) => bodies.length) ?? [];
      if (own.length > 0) replace(path, withRecords(readFileSync(path), own, parts.length));
      for (const part of own) parts.push(part);
    }
  }
  writeFileSync(overlay, JSON.stringify({ Replace: Object.fromEntries(replacements) }));
  await runGo(side, ['test', ...side.buildFlags, '-c', '-vet=off', `-overlay=${overlay}`, '-o', binary, importPath]);
  return async (cwd, runFlags) => {
    writeFileSync(log, '');
    await outputOf({ ...side.place, cwd }, callOf('exec', [binary, ...runFlags]), side.place.timeout);
    const numbers = readFileSync(log, 'utf8').match(/\d+/g) ?? [];
    return numbers.flatMap((number) => parts[Number(number)] ?? []);
  };
}
