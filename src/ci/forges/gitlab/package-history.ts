import { basename } from 'node:path';
import pMap from 'p-map';
import { remoteAccess } from '../../../git/remote.ts';
import { runIdOf } from '../../../history/packed-run.ts';
import { batchesBySize, MOST_PACKED_BYTES, type PackedRun, type Remote } from '../../../history/remote.ts';
import type { Context } from '../../../model/context.ts';
import { messageOf, StorageError } from '../../../model/errors.ts';
import { apiOf, hostingOf, projectOfGitlabJob } from '../links.ts';
import { GitlabClient, type GitlabProject } from './client.ts';

const VERSION = '1.0.0';
const FEW_AT_ONCE = { concurrency: 8 };
const ADVICE =
  'Check that the project\'s package registry is turned on. Outside GitLab CI, GITLAB_TOKEN needs the scope "api", and to write, the role Developer.';

/** Runs as the files of one generic package. A job's own token may write there, though it may not push. */
class PackageHistory implements Remote {
  readonly name: string;
  readonly #client: GitlabClient;
  readonly #package: string;
  readonly #signal: AbortSignal;

  constructor(client: GitlabClient, packageName: string, signal: AbortSignal) {
    this.name = `GitLab's package ${packageName}`;
    this.#client = client;
    this.#package = packageName;
    this.#signal = signal;
  }

  async *read(known: ReadonlySet<string>): AsyncGenerator<PackedRun[]> {
    const download = async ({ path, size }: { path: string; size: number }): Promise<PackedRun> => {
      if (size > MOST_PACKED_BYTES) return { path, bytes: Buffer.alloc(0) };
      return { path, bytes: Buffer.from(await (await this.#client.send('GET', this.#placeOf(path))).arrayBuffer()) };
    };
    try {
      for (const batch of batchesBySize((await this.#list()).filter(({ id }) => !known.has(id))))
        yield await pMap(batch, download, FEW_AT_ONCE);
    } catch (error) {
      throw this.#fault('read', error);
    }
  }

  async add(runs: PackedRun[]): Promise<void> {
    try {
      const present = new Set((await this.#list()).map(({ id }) => id));
      // In turn, as uploads that create the package at the same moment can refuse each other.
      for (const { path, bytes } of runs)
        if (!present.has(runIdOf(path) ?? '')) await this.#client.send('PUT', this.#placeOf(path), bytes);
    } catch (error) {
      throw this.#fault('add to', error);
    }
  }

  #placeOf(path: string): string {
    return `packages/generic/${this.#package}/${VERSION}/${basename(path)}`;
  }

  /** The search by name also finds similar names, and an upload that was repeated is listed twice. */
  async #list(): Promise<{ id: string; path: string; size: number }[]> {
    const filter = { package_type: 'generic', package_name: this.#package };
    const packages = await this.#client.list<{ id: number; name: string; version: string }>('packages', filter);
    const own = packages.find(({ name, version }) => name === this.#package && version === VERSION);
    if (!own) return [];
    const files = await this.#client.list<{ file_name: string; size: number }>(`packages/${own.id}/package_files`);
    return [...new Map(files.map(({ file_name: name, size }) => [`runs/${name}`, size]))].flatMap(([path, size]) => {
      const id = runIdOf(path);
      return id === undefined ? [] : { id, path, size };
    });
  }

  #fault(action: string, error: unknown): StorageError {
    this.#signal.throwIfAborted();
    return new StorageError(`Cannot ${action} the history in ${this.name}: ${messageOf(error)}\n${ADVICE}`);
  }
}

async function projectOfOrigin(context: Context): Promise<GitlabProject | undefined> {
  const hosting = hostingOf((await remoteAccess(context))?.url);
  const api = hosting && apiOf(context.env, hosting);
  return hosting && api?.forge === 'gitlab' ? { apiUrl: api.url, id: hosting.path } : undefined;
}

/** In the job's own project, or else in the one that `origin` names. */
export async function openPackageHistory(context: Context, packageName: string): Promise<Remote> {
  const { env, signal } = context;
  const ofJob = projectOfGitlabJob(env);
  const project = ofJob ?? (await projectOfOrigin(context));
  if (!project) {
    throw new StorageError(
      'A history on GitLab needs a job of GitLab CI, or a checkout whose "origin" is on gitlab.com. For another host, set GITLAB_API_URL.',
    );
  }
  const [header, token] = ofJob ? ['job-token', env.CI_JOB_TOKEN] : ['private-token', env.GITLAB_TOKEN];
  return new PackageHistory(new GitlabClient(project, token ? { [header]: token } : {}, context), packageName, signal);
}
