import {
  runIdOf
} from "./chunk-2XGMRRSG.js";
import {
  apiOf,
  hostingOf,
  projectOfGitlabJob
} from "./chunk-BGSHJF74.js";
import {
  GitlabClient
} from "./chunk-PTTDGKYJ.js";
import "./chunk-PTNKLLTU.js";
import "./chunk-JNADC4MJ.js";
import "./chunk-XGWTHQIO.js";
import {
  MOST_PACKED_BYTES,
  batchesBySize
} from "./chunk-CB45GO2E.js";
import {
  remoteAccess
} from "./chunk-HPTBQZRP.js";
import "./chunk-3GJY5645.js";
import "./chunk-6FNZKUVR.js";
import {
  pMap
} from "./chunk-25KYURO4.js";
import "./chunk-JUFGCFKD.js";
import "./chunk-EYIOZWDB.js";
import "./chunk-AG7HF4QC.js";
import "./chunk-F6XXVIUW.js";
import "./chunk-ORRHUD3G.js";
import "./chunk-OTH35Y5E.js";
import "./chunk-DDKWBQN6.js";
import "./chunk-EP36ANNL.js";
import "./chunk-3DMTHSMX.js";
import "./chunk-SP7OA36L.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-RN4VJIZ4.js";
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
import "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/ci/forges/gitlab/package-history.ts
import { basename } from "node:path";
var VERSION = "1.0.0";
var FEW_AT_ONCE = { concurrency: 8 };
var ADVICE = `Check that the project's package registry is turned on. Outside GitLab CI, GITLAB_TOKEN needs the scope "api", and to write, the role Developer.`;
var PackageHistory = class {
  name;
  #client;
  #package;
  #signal;
  constructor(client, packageName, signal) {
    this.name = `GitLab's package ${packageName}`;
    this.#client = client;
    this.#package = packageName;
    this.#signal = signal;
  }
  async *read(known) {
    const download = async ({ path, size }) => {
      if (size > MOST_PACKED_BYTES) return { path, bytes: Buffer.alloc(0) };
      return { path, bytes: Buffer.from(await (await this.#client.send("GET", this.#placeOf(path))).arrayBuffer()) };
    };
    try {
      for (const batch of batchesBySize((await this.#list()).filter(({ id }) => !known.has(id))))
        yield await pMap(batch, download, FEW_AT_ONCE);
    } catch (error) {
      throw this.#fault("read", error);
    }
  }
  async add(runs) {
    try {
      const present = new Set((await this.#list()).map(({ id }) => id));
      for (const { path, bytes } of runs)
        if (!present.has(runIdOf(path) ?? "")) await this.#client.send("PUT", this.#placeOf(path), bytes);
    } catch (error) {
      throw this.#fault("add to", error);
    }
  }
  #placeOf(path) {
    return `packages/generic/${this.#package}/${VERSION}/${basename(path)}`;
  }
  /** The search by name also finds similar names, and an upload that was repeated is listed twice. */
  async #list() {
    const filter = { package_type: "generic", package_name: this.#package };
    const packages = await this.#client.list("packages", filter);
    const own = packages.find(({ name, version }) => name === this.#package && version === VERSION);
    if (!own) return [];
    const files = await this.#client.list(`packages/${own.id}/package_files`);
    return [...new Map(files.map(({ file_name: name, size }) => [`runs/${name}`, size]))].flatMap(([path, size]) => {
      const id = runIdOf(path);
      return id === void 0 ? [] : { id, path, size };
    });
  }
  #fault(action, error) {
    this.#signal.throwIfAborted();
    return new StorageError(`Cannot ${action} the history in ${this.name}: ${messageOf(error)}
${ADVICE}`);
  }
};
async function projectOfOrigin(context) {
  const hosting = hostingOf((await remoteAccess(context))?.url);
  const api = hosting && apiOf(context.env, hosting);
  return hosting && api?.forge === "gitlab" ? { apiUrl: api.url, id: hosting.path } : void 0;
}
async function openPackageHistory(context, packageName) {
  const { env, signal } = context;
  const ofJob = projectOfGitlabJob(env);
  const project = ofJob ?? await projectOfOrigin(context);
  if (!project) {
    throw new StorageError(
      'A history on GitLab needs a job of GitLab CI, or a checkout whose "origin" is on gitlab.com. For another host, set GITLAB_API_URL.'
    );
  }
  const [header, token] = ofJob ? ["job-token", env.CI_JOB_TOKEN] : ["private-token", env.GITLAB_TOKEN];
  return new PackageHistory(new GitlabClient(project, token ? { [header]: token } : {}, context), packageName, signal);
}
export {
  openPackageHistory
};
