import {
  withRetries
} from "./chunk-PTNKLLTU.js";
import {
  callService
} from "./chunk-JNADC4MJ.js";
import {
  NoAnswer
} from "./chunk-6FNZKUVR.js";
import {
  clipped
} from "./chunk-COGMZJGP.js";

// src/ci/forges/gitlab/client.ts
import { setTimeout as sleep } from "node:timers/promises";
var MOST_RETRIES = 3;
var MOST_REDIRECTS = 5;
var LONGEST_WAIT_SECONDS = 300;
var UNSTATED_WAIT_SECONDS = 60;
var Refusal = class extends Error {
  status;
  waitSeconds;
  constructor({ status, headers }, text) {
    super(`GitLab answered ${status}${text.startsWith("{") ? ` ${clipped(text, 300)}` : ""}`);
    this.status = status;
    this.waitSeconds = status === 429 ? Number(headers.get("retry-after") ?? UNSTATED_WAIT_SECONDS) : 0;
  }
};
function mayPass(error, method, attempt) {
  if (error instanceof Refusal && error.status === 429) return error.waitSeconds <= LONGEST_WAIT_SECONDS;
  if (method === "POST") return false;
  return error instanceof Refusal ? error.status >= 500 : !(error instanceof NoAnswer) || attempt === 1;
}
var GitlabClient = class {
  #project;
  #credentials;
  #context;
  constructor(project, credentials, context) {
    this.#project = project;
    this.#credentials = credentials;
    this.#context = context;
  }
  async json(method, path, body) {
    return await (await this.send(method, path, body)).json();
  }
  /** Every page. A page can be short although more follow. */
  async list(path, filter = {}) {
    const items = [];
    for (let page = "1"; page; ) {
      const response = await this.send("GET", `${path}?${new URLSearchParams({ ...filter, per_page: "100", page })}`);
      items.push(...await response.json());
      page = response.headers.get("x-next-page");
    }
    return items;
  }
  /** A body that is not bytes is sent as JSON. */
  send(method, path, body) {
    const { apiUrl, id } = this.#project;
    const { signal } = this.#context;
    const url = path.startsWith("/") ? apiUrl + path : `${apiUrl}/projects/${encodeURIComponent(id)}/${path}`;
    return withRetries(() => this.#sendOnce(method, url, body), {
      retries: MOST_RETRIES,
      async shouldRetry({ error, attemptNumber }) {
        if (!mayPass(error, method, attemptNumber)) return false;
        if (error instanceof Refusal) await sleep(error.waitSeconds * 1e3, void 0, { signal });
        return true;
      },
      signal
    });
  }
  /** A download is redirected to an object store, to which `fetch` would take GitLab's headers along. */
  async #sendOnce(method, url, content, redirects = 0) {
    const isBytes = Buffer.isBuffer(content);
    const headers = {
      ...new URL(url).origin === new URL(this.#project.apiUrl).origin && this.#credentials,
      ...content && { "content-type": isBytes ? "application/octet-stream" : "application/json" }
    };
    const body = isBytes ? content : JSON.stringify(content);
    const init = { method, headers, body, redirect: "manual" };
    const response = await callService("GitLab's API", url, init, this.#context).catch((error) => {
      throw error instanceof TypeError && error.cause instanceof Error ? error.cause : error;
    });
    if (response.ok) return response;
    const location = response.headers.get("location");
    if (location && method === "GET" && redirects < MOST_REDIRECTS)
      return this.#sendOnce(method, new URL(location, url).href, void 0, redirects + 1);
    throw new Refusal(response, await response.text());
  }
};

export {
  GitlabClient
};
