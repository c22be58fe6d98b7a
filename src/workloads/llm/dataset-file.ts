import { randomLcg } from 'd3-random';
import { InputError } from '../../model/errors.ts';
import { describeFileError } from '../../system/text-file.ts';
import type { UserPath } from '../../system/user-path.ts';
import { readJsonRecords, readLines } from './json-records.ts';

/** A larger file is sampled evenly, down to these. */
const MOST_PROMPTS = 20_000;
const MOST_CHARACTERS = 32e6;
const SAMPLE_SEED = 0.25;

const SHAPES =
  'A record needs "prompt" or "text", or a user\'s turn in "conversations" or "messages". It may also be a list of messages';

interface Turn {
  from?: string;
  role?: string;
  value?: unknown;
  content?: unknown;
}

/** What one record gives the model to answer. */
export interface Dialogue {
  system?: string;
  text: string;
  /** What the user went on to say, as far as the benchmark's turns need it. */
  later?: string[];
}

function sizeOf({ system = '', text, later = [] }: Dialogue): number {
  return later.reduce((sum, { length }) => sum + length, system.length + text.length);
}

/** Keeps the prompts that drew the lowest lots, so that memory is bounded whatever the file's size. */
class Sample {
  readonly #draw = randomLcg(SAMPLE_SEED);
  #kept: { lot: number; dialogue: Dialogue }[] = [];
  #characters = 0;
  #highestLot = 1;

  add(dialogue: Dialogue): void {
    if (!dialogue.text.trim()) return;
    const lot = this.#draw();
    if (lot > this.#highestLot) return;
    // A copy, as a slice would keep its whole block of the file in memory.
    this.#kept.push({ lot, dialogue: structuredClone(dialogue) });
    this.#characters += sizeOf(dialogue);
    if (this.#kept.length > 2 * MOST_PROMPTS || this.#characters > 2 * MOST_CHARACTERS) this.#trim();
  }

  prompts(): Dialogue[] {
    this.#trim();
    return [...new Map(this.#kept.map(({ dialogue }) => [JSON.stringify(dialogue), dialogue])).values()];
  }

  #trim(): void {
    this.#kept.sort((a, b) => a.lot - b.lot);
    while (this.#kept.length > MOST_PROMPTS || this.#characters > MOST_CHARACTERS) {
      const { lot = 0, dialogue = { text: '' } } = this.#kept.pop() ?? {};
      this.#characters -= sizeOf(dialogue);
      this.#highestLot = lot;
    }
  }
}

/** OpenAI's messages may hold a list of parts. One with a picture or a sound has no text that stands for it. */
function textIn(content: unknown): string | undefined {
  if (typeof content === 'string') return content;
  const parts: unknown[] = Array.isArray(content) ? content.map((part) => part?.text) : [];
  return parts.length > 0 && parts.every((part) => typeof part === 'string') ? parts.join('\n') : undefined;
}

const isFrom = (roles: RegExp) => (turn?: Turn) => roles.test(String(turn?.from ?? turn?.role).trim());
const isUsers = isFrom(/^(human|user)$/i);
const isSystems = isFrom(/^(system|developer)$/i);
const saidIn = (turn?: Turn): string | undefined => textIn(turn?.value) ?? textIn(turn?.content);

/** A conversation gives at most `mostTurns` of its user's turns, and the system messages before the first. */
function promptIn(record: unknown, mostTurns: number): Dialogue | undefined {
  const { prompt, text: plain, system: given, conversations, messages } = Object(record);
  const turns: Turn[] = [record, conversations, messages, prompt].find(Array.isArray) ?? [];
  const first = turns.findIndex(isUsers);
  const text = [record, saidIn(turns[first]), prompt, plain].find((value) => typeof value === 'string');
  const instructions = [textIn(given), ...turns.slice(0, Math.max(first, 0)).filter(isSystems).map(saidIn)];
  const system = instructions.filter((each) => each?.trim()).join('\n\n') || undefined;
  const said = turns
    .filter(isUsers)
    .slice(1, mostTurns)
    .flatMap((turn) => saidIn(turn)?.trim() || []);
  return text === undefined ? undefined : { system, text, later: said.length > 0 ? said : undefined };
}

/** A value may be a record, a list of them, or an object that holds such a list. */
function promptsIn(value: unknown, mostTurns: number): Dialogue[] {
  const { data, prompts } = Object(value);
  const prompt = promptIn(value, mostTurns);
  if (prompt) return [prompt];
  const records: unknown[] = [value, data, prompts].find(Array.isArray) ?? [];
  return records.flatMap((record) => promptIn(record, mostTurns) ?? []);
}

async function read({ name, path }: UserPath, turns: number): Promise<Dialogue[]> {
  const sample = new Sample();
  const isJson = /\.(json|jsonl|ndjson)$/i.test(path);
  try {
    if (/\.(csv|tsv|parquet|arrow|gz|zip|zst|xlsx)$/i.test(path))
      throw new Error('it is not JSON, JSON Lines or plain text. Convert or unpack it first');
    if (isJson) {
      await readJsonRecords(path, (value) => {
        for (const prompt of promptsIn(value, turns)) sample.add(prompt);
      });
    } else await readLines(path, (text) => sample.add({ text }));
  } catch (error) {
    throw new InputError(`Cannot read the dataset ${name}: ${describeFileError(error)}.`);
  }
  const prompts = sample.prompts();
  if (prompts.length === 0)
    throw new InputError(`The dataset ${name} holds no prompt. ${isJson ? SHAPES : 'Put one on each line'}.`);
  // A record of one turn would make the share of first turns a matter of chance.
  const usable = turns > 1 ? prompts.filter(({ later }) => later) : prompts;
  if (usable.length > 0) return usable;
  throw new InputError(
    `The dataset ${name} holds no conversation with a second turn of the user. Remove "turns", or give its records "conversations" or "messages".`,
  );
}

/** By the config's own object, so that a later run in this process reads the file as it is then. */
const cache = new WeakMap<UserPath, Promise<Dialogue[]>>();

/** Distinct prompts, the same in every run. A file is streamed, and only once. Rejects with an `InputError`. */
export function readDataset(file: UserPath, turns: number): Promise<Dialogue[]> {
  const prompts = cache.get(file) ?? read(file, turns);
  cache.set(file, prompts);
  return prompts;
}
