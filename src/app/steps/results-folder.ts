import { accessSync, constants, existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { InputError, messageOf, StorageError } from '../../model/errors.ts';
import { formatValue } from '../../model/format.ts';
import { info, type Note } from '../../model/note.ts';
import { IGNORE_EVERYTHING, isResultFile, LOG_LIST, RESULT_FILES } from '../../model/result-files.ts';
import { writeSamplesCsv } from '../../study/samples-csv.ts';
import type { Trial } from '../../study/trial.ts';
import { isForeign } from '../../subject/result-ownership.ts';
import { inside, type UserPath } from '../../system/user-path.ts';

const MOST_SAMPLES_BYTES = 100e6;
/** Test runners and profilers use these names too, and `--out` may be their folder. A run does without its own. */
const DISPENSABLE: string[] = [RESULT_FILES.junit, RESULT_FILES.flameGraph, RESULT_FILES.speedscope];

class ForeignFiles extends Error {}

function refuseForeign(folder: string, files: string[]): void {
  const foreign = files.filter((file) => isForeign(folder, file));
  if (foreign.length > 0)
    throw new ForeignFiles(`it holds ${foreign.join(' and ')}, which Pacenote did not write and would replace`);
}

/** The note for a dispensable file that must not be replaced. */
export function foreignFileNote(folder: UserPath, file: string): Note | undefined {
  if (!isForeign(folder.path, file)) return undefined;
  const { name } = inside(folder, file);
  return info(
    'foreign-file',
    `\`${name}\` is another program's, so it was kept. To get Pacenote's, choose another folder with --out.`,
  );
}

/** Removes an earlier run's files, so that a stale report is never taken for this run's. */
export function prepareResultsFolder({ name, path }: UserPath): void {
  try {
    const isNew = mkdirSync(path, { recursive: true }) !== undefined;
    if (isNew) writeFileSync(join(path, '.gitignore'), IGNORE_EVERYTHING);
    accessSync(path, constants.W_OK);
    const earlier = readdirSync(path).filter(
      (file) => isResultFile(file) && !(DISPENSABLE.includes(file) && isForeign(path, file)),
    );
    refuseForeign(path, earlier);
    for (const file of [...earlier, LOG_LIST]) rmSync(join(path, file), { force: true });
  } catch (error) {
    throw new InputError(`Cannot write results to ${name}: ${messageOf(error)}. Choose another folder with --out.`);
  }
}

/** Runs a write into the folder, and gives its failure the wording and exit code of a storage failure. */
export function writingInto({ name, path }: UserPath, write: () => void): void {
  try {
    // `setup` may have cleaned the checkout, and the folder with it.
    mkdirSync(path, { recursive: true });
    write();
  } catch (error) {
    const remedy = error instanceof ForeignFiles ? 'Choose' : 'Free some space, or choose';
    throw new StorageError(
      `Cannot write results to ${name}: ${messageOf(error)}. ${remedy} another folder with --out.`,
    );
  }
}

/** `contents` are by the file's name. What is not text is written as JSON. */
export function writeResults(folder: UserPath, contents: Record<string, string | object>): void {
  writingInto(folder, () => {
    refuseForeign(folder.path, Object.keys(contents));
    for (const [file, content] of Object.entries(contents)) {
      const text = typeof content === 'string' ? content : `${JSON.stringify(content, null, 2)}\n`;
      writeFileSync(join(folder.path, file), text);
    }
  });
}

export function writeSamples(folder: UserPath, trials: Trial[]): void {
  writingInto(folder, () => {
    refuseForeign(folder.path, [RESULT_FILES.samples]);
    writeSamplesCsv(join(folder.path, RESULT_FILES.samples), trials);
  });
}

export function resultFilesIn({ path }: UserPath): string[] {
  const present = globSync('*', { cwd: path }).filter((file) => isResultFile(file) && !isForeign(path, file));
  const fixed: string[] = Object.values(RESULT_FILES).filter((file) => present.includes(file));
  return [...new Set([...fixed, ...present.sort()])];
}

/** The note for samples that are too large for an artifact. Nothing when they fit. */
export function oversizedSamplesNote(folder: UserPath): Note | undefined {
  const { name, path } = inside(folder, RESULT_FILES.samples);
  if (!existsSync(path) || statSync(path).size <= MOST_SAMPLES_BYTES) return undefined;
  return info(
    'samples-too-large',
    `The artifact leaves out \`${RESULT_FILES.samples}\`, which is above ${formatValue(MOST_SAMPLES_BYTES, 'B')}. To keep it, upload \`${name}\` in a later step.`,
  );
}
