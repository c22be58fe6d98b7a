import { plainText, type Question, sharedStart } from './job.ts';
import type { LlmServer } from './llm-server.ts';
import type { Answer } from './stream-reader.ts';

/** A server keeps about one prompt for each of its slots. */
const REMEMBERED_PROMPTS = 8;

/** Estimates the hits of a prompt cache that the server does not report, from how the prompts begin. */
export class HiddenCache {
  readonly #server: LlmServer;
  readonly #recent: string[] = [];
  #promptTokens = 0;
  #sharedTokens = 0;

  constructor(server: LlmServer) {
    this.#server = server;
  }

  add({ messages }: Question, { usage }: Answer): void {
    const { dialect, templateTokens } = this.#server;
    if (!dialect.hidesCache || !usage || usage.cached) return;
    const text = plainText(messages);
    const shared = Math.max(0, ...this.#recent.map((earlier) => sharedStart(text, earlier)));
    this.#promptTokens += usage.prompt;
    this.#sharedTokens += templateTokens + ((usage.prompt - templateTokens) * shared) / text.length;
    if (this.#recent.push(text) > REMEMBERED_PROMPTS) this.#recent.shift();
  }

  /** Of the prompt tokens. Absent for a server that does not hide its cache. */
  get share(): number | undefined {
    return this.#promptTokens > 0 ? this.#sharedTokens / this.#promptTokens : undefined;
  }
}
