import {
  runIdOf
} from "./chunk-2XGMRRSG.js";
import {
  withRetries
} from "./chunk-PTNKLLTU.js";
import {
  MOST_PACKED_BYTES,
  WriteRefused,
  batchesBySize
} from "./chunk-CB45GO2E.js";
import {
  ScratchRepository
} from "./chunk-RGBMGQEN.js";
import {
  GitError,
  GitTimeout
} from "./chunk-HPTBQZRP.js";
import "./chunk-3GJY5645.js";
import "./chunk-6FNZKUVR.js";
import "./chunk-JUFGCFKD.js";
import "./chunk-EYIOZWDB.js";
import "./chunk-AG7HF4QC.js";
import "./chunk-F6XXVIUW.js";
import "./chunk-ORRHUD3G.js";
import "./chunk-OTH35Y5E.js";
import "./chunk-DDKWBQN6.js";
import "./chunk-EP36ANNL.js";
import "./chunk-3DMTHSMX.js";
import "./chunk-QOOZ3TE7.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-X6YAAE4T.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-WK62VT5O.js";
import "./chunk-NL5Z7IYY.js";
import "./chunk-TE4LTQLW.js";
import "./chunk-NIP62INW.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-3ORVKH6F.js";
import {
  StorageError,
  messageOf
} from "./chunk-I7TIJFRU.js";
import "./chunk-SBQJQ7A4.js";
import {
  counted
} from "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/history/git-branch.ts
var MOST_RACES = 100;
var MOST_FAULTS = 4;
var README = `# Benchmark history

Pacenote keeps its runs here, each a run.json compressed with gzip. It only ever adds files.
Read them with \`pacenote history --history git:BRANCH\`.
`;
function isRefusal(error) {
  return /returned error: 403/.test(messageOf(error));
}
function commitStream(runs, tip) {
  const data = (bytes) => [Buffer.from(`data ${bytes.length}
`), bytes, Buffer.from("\n")];
  const files = tip ? runs : [{ path: "README.md", bytes: Buffer.from(README) }, ...runs];
  const now = Math.floor(Date.now() / 1e3);
  return Buffer.concat([
    Buffer.from(`commit refs/heads/next
committer Pacenote <pacenote@invalid> ${now} +0000
`),
    ...data(Buffer.from(`Add ${counted(runs.length, "benchmark run")} [skip ci]
`)),
    Buffer.from(tip ? `from ${tip}
` : ""),
    ...files.flatMap(({ path, bytes }) => [Buffer.from(`M 100644 inline ${path}
`), ...data(bytes)])
  ]);
}
var GitBranch = class {
  name;
  #context;
  #ref;
  #access;
  constructor(context, ref, access) {
    this.#context = context;
    this.name = `origin's ${ref.replace(/^refs\/heads\//, "branch ")}`;
    this.#ref = ref;
    this.#access = access;
  }
  async *read(known) {
    let repository;
    try {
      repository = await ScratchRepository.create(this.#context, this.#access);
      const isUpdate = known.size > 0;
      const { tip, entries } = await this.#fetch(repository, isUpdate ? "blob:none" : void 0);
      const wanted = entries.filter(({ id }) => !known.has(id));
      if (tip === void 0 || wanted.length === 0) return;
      if (isUpdate) await fetchMissing(repository, tip, wanted);
      yield* readBlobs(repository, wanted);
    } catch (error) {
      this.#context.signal?.throwIfAborted();
      if (error instanceof StorageError) throw error;
      throw new StorageError(
        `Cannot read the history in ${this.name}: ${messageOf(error)}
Check that "git fetch origin" works here. On GitHub, the job needs "contents: read".`
      );
    } finally {
      await repository?.remove();
    }
  }
  async add(runs) {
    let repository;
    try {
      repository = await ScratchRepository.create(this.#context, this.#access);
      await this.#pushUntilLanded(repository, runs);
    } catch (error) {
      this.#context.signal?.throwIfAborted();
      if (error instanceof StorageError) throw error;
      throw new (isRefusal(error) ? WriteRefused : StorageError)(
        `Cannot add to the history in ${this.name}: ${messageOf(error)}
On GitHub, the job needs "contents: write", and no rule may protect that ref. On GitLab, a job's token may not push by default, so use --history gitlab.`
      );
    } finally {
      await repository?.remove();
    }
  }
  async #pushUntilLanded(repository, runs) {
    let failed;
    let faults = 0;
    const push = async () => {
      const { tip, entries } = await this.#fetch(repository, "blob:none");
      if (failed && failed.tip !== tip) faults = 0;
      failed = { tip };
      const present = new Set(entries.map(({ id }) => id));
      const absent = runs.filter(({ path }) => !present.has(runIdOf(path) ?? ""));
      if (absent.length === 0) return;
      await repository.git(["update-ref", "-d", "refs/heads/next"]);
      await repository.git(["fast-import", "--quiet", "--depth=0"], commitStream(absent, tip));
      await repository.git(["push", "--quiet", "--no-thin", "origin", `refs/heads/next:${this.#ref}`]);
    };
    await withRetries(push, {
      retries: MOST_RACES - 1,
      shouldRetry: ({ error }) => error instanceof GitError && !(error instanceof GitTimeout) && !isRefusal(error) && ++faults < MOST_FAULTS,
      signal: this.#context.signal
    });
  }
  /** Asks for the ref first, so that a missing one is never confused with a remote that cannot be read. */
  async #fetch(repository, filter) {
    const refs = (await repository.git(["ls-remote", "--symref", "origin", "HEAD", this.#ref])).split("\n");
    if (!refs.some((line) => line.endsWith(`	${this.#ref}`))) return { entries: [] };
    const tip = await repository.fetch(this.#ref, 1, filter);
    const files = (await repository.git(["ls-tree", "-r", "-z", tip])).split("\0").flatMap((line) => {
      const [, object, path] = /^\d+ blob (\w+)\t(.+)$/s.exec(line) ?? [];
      return object && path ? { object, path, id: runIdOf(path) ?? "" } : [];
    });
    const entries = files.filter(({ id }) => id !== "");
    const holdsCode = refs.includes(`ref: ${this.#ref}	HEAD`) || files.some(({ path }) => !/^(readme|\.|runs\/)/i.test(path));
    if (entries.length === 0 && holdsCode) {
      throw new StorageError(
        `There is other work and no history in ${this.name}, so it was left untouched. Name a new branch with --history git:BRANCH.`
      );
    }
    return { tip, entries };
  }
};
async function fetchMissing(repository, tip, wanted) {
  const listed = new Set((await repository.git(["rev-list", "--objects", "--missing=print", tip])).split("\n"));
  const missing = wanted.filter(({ object }) => listed.has(`?${object}`));
  if (missing.length === 0) return;
  await repository.git(
    [
      "-c",
      "fetch.negotiationAlgorithm=noop",
      "fetch",
      "--quiet",
      "--no-tags",
      "--filter=blob:none",
      "--stdin",
      "origin"
    ],
    objectList(missing)
  );
}
function objectList(entries) {
  return entries.map(({ object }) => `${object}
`).join("");
}
async function* readBlobs(repository, entries) {
  const sizes = (await repository.git(["cat-file", "--batch-check=%(objectsize)"], objectList(entries))).split("\n");
  const sized = entries.map((entry, index) => ({ ...entry, size: Number(sizes[index]) }));
  yield sized.filter(({ size }) => size > MOST_PACKED_BYTES).map(({ path }) => ({ path, bytes: Buffer.alloc(0) }));
  for (const batch of batchesBySize(sized.filter(({ size }) => size <= MOST_PACKED_BYTES))) {
    const output = await repository.bytes(["cat-file", "--batch"], objectList(batch));
    let end = -1;
    yield batch.map(({ path, size }) => {
      const start = output.indexOf("\n", end + 1) + 1;
      end = start + size;
      return { path, bytes: output.subarray(start, end) };
    });
  }
}
export {
  GitBranch
};
