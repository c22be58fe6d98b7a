import { posix, resolve } from 'node:path';
import pMap from 'p-map';
import { sum } from 'simple-statistics';
import type { Amount } from '../../config/config.ts';
import { MOST_BENCHMARKS } from '../../config/schema.ts';
import { MeasurementError } from '../../model/errors.ts';
import { formatSpan } from '../../model/format.ts';
import { groupBy } from '../../model/group-by.ts';
import { info } from '../../model/note.ts';
import { Recording } from '../../recording/recording.ts';
import type { Target } from '../../subject/target.ts';
import { ProcessScope } from '../../system/process/scope.ts';
import { runPrepare } from '../../system/process/script.ts';
import { describeFileError } from '../../system/text-file.ts';
import type { Workload } from '../workload.ts';
import { withoutContentHash } from './content-hash.ts';
import { checkForEarlierBuilds } from './earlier-builds.ts';
import { fileSize } from './file-size.ts';
import { findFiles } from './find-files.ts';
import { SIZE_METRICS, type SizeBenchmark } from './settings.ts';

/** The threads that Node has for zlib. */
const FILES_AT_ONCE = 4;

interface SizedFile {
  path: string;
  bytes: number;
}

function recordingOf(name: string, files: SizedFile[]): Recording {
  const recording = new Recording(name);
  const { size } = recording.open(SIZE_METRICS);
  size.push(sum(files.map(({ bytes }) => bytes)), recording.addRequest(performance.now()));
  return recording;
}

/** Gives the total under the benchmark's name, and then a result for each file. */
export class SizeWorkload implements Workload {
  finished = 0;
  readonly smallestBurst: Amount = { iterations: 1 };
  readonly #benchmark: SizeBenchmark;
  readonly #target: Target;
  readonly #scope: ProcessScope;

  constructor(benchmark: SizeBenchmark, target: Target) {
    this.#benchmark = benchmark;
    this.#target = target;
    this.#scope = new ProcessScope(target);
  }

  /** The checks of a comparison ask for one, and need the files that `prepare` builds. */
  async warmUp(): Promise<void> {
    if (this.#benchmark.warmup.iterations) await runPrepare(this.#scope, this.#benchmark);
  }

  async measure(): Promise<Recording[]> {
    const { name, globs } = this.#benchmark;
    await runPrepare(this.#scope, this.#benchmark);
    const found = findFiles(this.#benchmark, this.#target.cwd);
    for (const [glob, { length }] of found)
      if (length === 0)
        throw new MeasurementError(
          `No file matches "${glob}". Build it in "setup", or correct "size", which starts from "cwd".`,
        );
    const notes = await checkForEarlierBuilds(found, this.#target);
    const paths = [...new Set([...found.values()].flat())];
    if (paths.length > MOST_BENCHMARKS)
      throw new MeasurementError(
        `"size" matches ${paths.length} files, and the limit is ${MOST_BENCHMARKS}. Narrow it, or measure an archive of them.`,
      );
    const files = await this.#sized(paths);
    const total = recordingOf(name, files);
    total.notes.push(...notes);
    this.finished++;
    const namesOneFile = paths.length === 1 && globs.every((glob) => posix.normalize(glob) === paths[0]);
    return [total, ...(namesOneFile ? [] : this.#partsOf(files))];
  }

  close(): Promise<void> {
    return this.#scope.close();
  }

  /** Nothing tells which of two namesakes was which in another build, so they are one result. */
  #partsOf(files: SizedFile[]): Recording[] {
    const { name } = this.#benchmark;
    const nameOf = ({ path }: SizedFile): string => this.#target.secrets.scrub(withoutContentHash(path)).normalize();
    return [...groupBy(files, nameOf)].map(([file, namesakes]) => {
      const recording = recordingOf(`${name}/${file}`, namesakes);
      recording.details = { partOf: name };
      const text = `This is the sum of ${namesakes.length} files, whose names differ only in their hashes.`;
      if (namesakes.length > 1) recording.notes.push(info('namesakes', text));
      return recording;
    });
  }

  #sized(paths: string[]): Promise<SizedFile[]> {
    const [{ compress, timeout }, { cwd, signal }] = [this.#benchmark, this.#target];
    const sized = async (path: string): Promise<SizedFile> => {
      const late = AbortSignal.timeout(Math.ceil(timeout * 1000));
      try {
        return { path, bytes: await fileSize(resolve(cwd, path), compress, AbortSignal.any([signal, late])) };
      } catch (error) {
        signal.throwIfAborted();
        throw new MeasurementError(
          late.aborted
            ? `Compressing ${path} timed out after ${formatSpan(timeout)}. Raise "timeout" if it needs longer.`
            : `Cannot read ${path}: ${describeFileError(error)}.`,
        );
      }
    };
    return pMap(paths, sized, { concurrency: FILES_AT_ONCE });
  }
}
