// What KoboldCpp tells of its last generation, and of a text's tokens.
import { countIn, type ServerApi } from '../server-api.ts';

/** Twice the rounding error of a 32-bit float. */
const FLOAT_ERROR = 2 ** -23;
const STOPPED_BY_SEQUENCE = 2;

export interface Generation {
  /** Its place among all of the server's. */
  number: number;
  /** For each prompt token that was not in the cache. How many those were is not told. */
  prefillMsEach: number;
  /** From the first token to the last. */
  decodeMs: number;
  outputTokens: number;
  metStopSequence: boolean;
}

/** Nothing unless the last generation is the one that had this seed. */
export async function lastGeneration(api: ServerApi, seed: unknown): Promise<Generation | undefined> {
  const perf = (await api.json<Record<string, unknown>>('/api/extra/perf')) ?? {};
  const { last_process: prefillMsEach, last_eval: decodeMsEach } = perf;
  const [number, outputTokens] = [countIn(perf.total_gens), countIn(perf.last_token_count)];
  if (!countIn(seed) || perf.last_seed !== seed || !number || !outputTokens) return undefined;
  if (typeof prefillMsEach !== 'number' || typeof decodeMsEach !== 'number') return undefined;
  const metStopSequence = perf.stop_reason === STOPPED_BY_SEQUENCE;
  return { number, prefillMsEach, decodeMs: decodeMsEach * outputTokens, outputTokens, metStopSequence };
}

/** The server divides a whole number of milliseconds by its tokens, so few counts fit the quotient. */
export function canHavePrefilled({ prefillMsEach }: Generation, tokens: number): boolean {
  const milliseconds = prefillMsEach * tokens;
  return Math.abs(milliseconds - Math.round(milliseconds)) <= milliseconds * FLOAT_ERROR;
}

/** With the start token, for a model that has one. */
export async function tokenIds(api: ServerApi, prompt: string): Promise<unknown[] | undefined> {
  const { ids } = (await api.json<{ ids: unknown }>('/api/extra/tokencount', { prompt })) ?? {};
  // A text of 50,000 tokens or more gets an empty list.
  return Array.isArray(ids) && (ids.length > 0 || prompt === '') ? ids : undefined;
}
