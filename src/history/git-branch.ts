import { GitError, GitTimeout, type RemoteAccess } from '../git/remote.ts';
import { ScratchRepository } from '../git/scratch-repository.ts';
import { messageOf, StorageError } from '../model/errors.ts';
import { counted } from '../model/format.ts';
import type { ProgramContext } from '../system/process/program.ts';
import { withRetries } from '../system/retry.ts';
import { runIdOf } from './packed-run.ts';
import { batchesBySize, MOST_PACKED_BYTES, type PackedRun, type Remote, WriteRefused } from './remote.ts';

/** Each lost race means that another writer landed, so this many writers can push at the same moment. */
const MOST_RACES = 100;
/** For a push that fails while the branch stands still: a lock, the network, or a refusal. */
const MOST_FAULTS = 4;

const README = `# Benchmark history

Pacenote keeps its runs here, each a run.json compressed with gzip. It only ever adds files.
Read them with \`pacenote history --history git:BRANCH\`.
`;

interface Entry {
  object: string;
  path: string;
  id: string;
}

function isRefusal(error: unknown): boolean {
  return /returned error: 403/.test(messageOf(error));
}

/** One commit on top of `tip`, in the language of `git fast-import`. */
function commitStream(runs: PackedRun[], tip: string | undefined): Buffer {
  const data = (bytes: Buffer): Buffer[] => [Buffer.from(`data ${bytes.length}\n`), bytes, Buffer.from('\n')];
  const files = tip ? runs : [{ path: 'README.md', bytes: Buffer.from(README) }, ...runs];
  const now = Math.floor(Date.now() / 1000);
  return Buffer.concat([
    Buffer.from(`commit refs/heads/next\ncommitter Pacenote <pacenote@invalid> ${now} +0000\n`),
    ...data(Buffer.from(`Add ${counted(runs.length, 'benchmark run')} [skip ci]\n`)),
    Buffer.from(tip ? `from ${tip}\n` : ''),
    ...files.flatMap(({ path, bytes }) => [Buffer.from(`M 100644 inline ${path}\n`), ...data(bytes)]),
  ]);
}

/** Runs on a ref of the checkout's `origin`. A push moves the ref at once or not at all. */
export class GitBranch implements Remote {
  readonly name: string;
  readonly #context: ProgramContext;
  readonly #ref: string;
  readonly #access: RemoteAccess;

  constructor(context: ProgramContext, ref: string, access: RemoteAccess) {
    this.#context = context;
    this.name = `origin's ${ref.replace(/^refs\/heads\//, 'branch ')}`;
    this.#ref = ref;
    this.#access = access;
  }

  async *read(known: ReadonlySet<string>): AsyncGenerator<PackedRun[]> {
    let repository: ScratchRepository | undefined;
    try {
      repository = await ScratchRepository.create(this.#context, this.#access);
      const isUpdate = known.size > 0;
      const { tip, entries } = await this.#fetch(repository, isUpdate ? 'blob:none' : undefined);
      const wanted = entries.filter(({ id }) => !known.has(id));
      if (tip === undefined || wanted.length === 0) return;
      if (isUpdate) await fetchMissing(repository, tip, wanted);
      yield* readBlobs(repository, wanted);
    } catch (error) {
      this.#context.signal?.throwIfAborted();
      if (error instanceof StorageError) throw error;
      throw new StorageError(
        `Cannot read the history in ${this.name}: ${messageOf(error)}\nCheck that "git fetch origin" works here. On GitHub, the job needs "contents: read".`,
      );
    } finally {
      await repository?.remove();
    }
  }

  async add(runs: PackedRun[]): Promise<void> {
    let repository: ScratchRepository | undefined;
    try {
      repository = await ScratchRepository.create(this.#context, this.#access);
      await this.#pushUntilLanded(repository, runs);
    } catch (error) {
      this.#context.signal?.throwIfAborted();
      if (error instanceof StorageError) throw error;
      throw new (isRefusal(error) ? WriteRefused : StorageError)(
        `Cannot add to the history in ${this.name}: ${messageOf(error)}\nOn GitHub, the job needs "contents: write", and no rule may protect that ref. On GitLab, a job's token may not push by default, so use --history gitlab.`,
      );
    } finally {
      await repository?.remove();
    }
  }

  async #pushUntilLanded(repository: ScratchRepository, runs: PackedRun[]): Promise<void> {
    let failed: { tip: string | undefined } | undefined;
    let faults = 0;
    const push = async (): Promise<void> => {
      const { tip, entries } = await this.#fetch(repository, 'blob:none');
      // Servers word a lost race in many ways. That the branch has moved says it in one.
      if (failed && failed.tip !== tip) faults = 0;
      failed = { tip };
      // A push that seemed to fail may have landed.
      const present = new Set(entries.map(({ id }) => id));
      const absent = runs.filter(({ path }) => !present.has(runIdOf(path) ?? ''));
      if (absent.length === 0) return;
      await repository.git(['update-ref', '-d', 'refs/heads/next']);
      await repository.git(['fast-import', '--quiet', '--depth=0'], commitStream(absent, tip));
      await repository.git(['push', '--quiet', '--no-thin', 'origin', `refs/heads/next:${this.#ref}`]);
    };
    await withRetries(push, {
      retries: MOST_RACES - 1,
      shouldRetry: ({ error }) =>
        error instanceof GitError && !(error instanceof GitTimeout) && !isRefusal(error) && ++faults < MOST_FAULTS,
      signal: this.#context.signal,
    });
  }

  /** Asks for the ref first, so that a missing one is never confused with a remote that cannot be read. */
  async #fetch(repository: ScratchRepository, filter?: string): Promise<{ tip?: string; entries: Entry[] }> {
    const refs = (await repository.git(['ls-remote', '--symref', 'origin', 'HEAD', this.#ref])).split('\n');
    if (!refs.some((line) => line.endsWith(`\t${this.#ref}`))) return { entries: [] };
    const tip = await repository.fetch(this.#ref, 1, filter);
    const files = (await repository.git(['ls-tree', '-r', '-z', tip])).split('\0').flatMap((line) => {
      const [, object, path] = /^\d+ blob (\w+)\t(.+)$/s.exec(line) ?? [];
      return object && path ? { object, path, id: runIdOf(path) ?? '' } : [];
    });
    const entries = files.filter(({ id }) => id !== '');
    const holdsCode =
      refs.includes(`ref: ${this.#ref}\tHEAD`) || files.some(({ path }) => !/^(readme|\.|runs\/)/i.test(path));
    if (entries.length === 0 && holdsCode) {
      throw new StorageError(
        `There is other work and no history in ${this.name}, so it was left untouched. Name a new branch with --history git:BRANCH.`,
      );
    }
    return { tip, entries };
  }
}

/** In one request. Left to itself, git would make one for each file. */
async function fetchMissing(repository: ScratchRepository, tip: string, wanted: Entry[]): Promise<void> {
  const listed = new Set((await repository.git(['rev-list', '--objects', '--missing=print', tip])).split('\n'));
  const missing = wanted.filter(({ object }) => listed.has(`?${object}`));
  if (missing.length === 0) return;
  await repository.git(
    [
      '-c',
      'fetch.negotiationAlgorithm=noop',
      'fetch',
      '--quiet',
      '--no-tags',
      '--filter=blob:none',
      '--stdin',
      'origin',
    ],
    objectList(missing),
  );
}

function objectList(entries: Entry[]): string {
  return entries.map(({ object }) => `${object}\n`).join('');
}

async function* readBlobs(repository: ScratchRepository, entries: Entry[]): AsyncGenerator<PackedRun[]> {
  const sizes = (await repository.git(['cat-file', '--batch-check=%(objectsize)'], objectList(entries))).split('\n');
  const sized = entries.map((entry, index) => ({ ...entry, size: Number(sizes[index]) }));
  yield sized.filter(({ size }) => size > MOST_PACKED_BYTES).map(({ path }) => ({ path, bytes: Buffer.alloc(0) }));
  for (const batch of batchesBySize(sized.filter(({ size }) => size <= MOST_PACKED_BYTES))) {
    const output = await repository.bytes(['cat-file', '--batch'], objectList(batch));
    let end = -1;
    // Each object is a line that describes it, then its bytes, then a line feed.
    yield batch.map(({ path, size }) => {
      const start = output.indexOf('\n', end + 1) + 1;
      end = start + size;
      return { path, bytes: output.subarray(start, end) };
    });
  }
}
