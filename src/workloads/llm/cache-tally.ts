import { counted, formatPercent } from '../../model/format.ts';
import { caution, info, type Note } from '../../model/note.ts';
import { HiddenCache } from './hidden-cache.ts';
import type { Question } from './job.ts';
import type { LlmServer } from './llm-server.ts';
import type { LlmSeries } from './metrics.ts';
import { type LlmRequest, measuresCache } from './settings.ts';
import type { Answer } from './stream-reader.ts';

/** The start of a chat template is always shared, and is not worth a note in a prompt of some length. */
const LEAST_NOTED_SHARE = 0.1;

/** What the server took from its prompt cache. That is a result where the config asks for it, and otherwise a fault. */
export class CacheTally {
  readonly #server: LlmServer;
  readonly #settings: LlmRequest;
  readonly #series: LlmSeries;
  readonly #hidden: HiddenCache;
  #promptTokens = 0;
  /** Absent until the server reports it. Some leave it out of an answer that had no hit. */
  #cachedTokens: number | undefined;
  #seenBefore = 0;

  constructor(server: LlmServer, settings: LlmRequest, series: LlmSeries) {
    this.#server = server;
    this.#settings = settings;
    this.#series = series;
    this.#hidden = new HiddenCache(server);
  }

  /** `turn` counts from 1. */
  add(question: Question, answer: Answer, turn: number, request: number): void {
    const { usage, ttft } = answer;
    const series = this.#series;
    if (this.#settings.turns > 1 && ttft !== undefined)
      (turn === 1 ? series.first_turn_ttft : series.later_turn_ttft).push(ttft, request);
    this.#hidden.add(question, answer);
    this.#promptTokens += usage?.prompt ?? 0;
    if (usage?.cached === undefined) return;
    this.#cachedTokens = (this.#cachedTokens ?? 0) + usage.cached;
    // A server always works on the last token itself.
    if (turn === 1 && usage.cached >= usage.prompt - 1) this.#seenBefore++;
  }

  finish(): Note[] {
    if (!measuresCache(this.#settings)) return this.#unwantedHits();
    if (this.#cachedTokens === undefined) return [this.#unreported()];
    this.#series.cached_share.push(this.#cachedTokens / this.#promptTokens);
    if (this.#seenBefore === 0) return [];
    return [
      caution(
        'prompts-seen-before',
        `The server already had the whole of ${counted(this.#seenBefore, 'first prompt')} in its cache, probably from an earlier run, so cached_share and ttft look better than they are. Start it anew, or let "server.run" launch it.`,
      ),
    ];
  }

  #unreported(): Note {
    const { dialect } = this.#server;
    const { share } = this.#hidden;
    const estimate =
      share === undefined ? '' : ` By how the prompts begin, it could have been up to about ${formatPercent(share)}.`;
    const advice = dialect.cacheReportFlag ? ` If its cache is on, launch it with ${dialect.cacheReportFlag}.` : '';
    return info(
      'cache-unreported',
      `The server did not say how much it took from its prompt cache, so there is no cached_share.${estimate}${advice}`,
    );
  }

  #unwantedHits(): Note[] {
    const [cached, prompt] = [this.#cachedTokens, this.#promptTokens];
    const { keepsCache } = this.#server.dialect;
    if (cached && (!keepsCache || cached / prompt >= LEAST_NOTED_SHARE)) {
      const advice = keepsCache
        ? 'It always keeps the start of its template'
        : 'Turn the cache off where the server is launched';
      return [
        caution(
          'prompt-cache-used',
          `The server took ${formatPercent(cached / prompt)} of the prompt tokens (${cached} of ${prompt}) from its prompt cache, so ttft and prefill_rate look better than they are. ${advice}.`,
        ),
      ];
    }
    const { share = 0 } = this.#hidden;
    if (share < LEAST_NOTED_SHARE) return [];
    return [
      caution(
        'prompt-cache-hidden',
        `${this.#server.dialect.title} may have taken about ${formatPercent(share)} of the prompt tokens from its prompt cache: they are the chat template, or repeat the start of an earlier prompt. It neither reports that cache nor turns it off, so ttft and prefill_rate may look better than they are.`,
      ),
    ];
  }
}
