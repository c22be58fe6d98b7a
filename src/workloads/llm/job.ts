export interface Message {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

/** What one request asks of the model. */
export interface Question {
  messages: Message[];
  /** The size that its prompt was made to have, where that was counted. */
  promptTokens?: number;
  /** The least that its prompt can have, where an earlier turn shows that. */
  leastTokens?: number;
  outputTokens: number;
}

/** What the user says after a reply. */
export interface FollowUp {
  text: string;
  outputTokens: number;
}

/** What one iteration sends. */
export interface Job extends Question {
  /** Whether the dataset's prompt had been used before, and so got a number in front. */
  isNumbered?: boolean;
  /** Whether the trace asked for a prompt that is too short to be made. */
  isEnlarged?: boolean;
  followUps?: FollowUp[];
}

export function messagesOf(text: string, system?: string): Message[] {
  const user: Message = { role: 'user', content: text };
  return system === undefined ? [user] : [{ role: 'system', content: system }, user];
}

/** For an API that has no roles. */
export function plainText(messages: Message[]): string {
  return messages.map(({ content }) => content).join('\n\n');
}

/** How many characters or items two sequences begin with alike. */
export function sharedStart(first: ArrayLike<unknown>, second: ArrayLike<unknown>): number {
  let length = 0;
  while (length < first.length && first[length] === second[length]) length++;
  return length;
}

/** A word is at least one token. */
export function wordsIn(text: string): number {
  return text.match(/\S+/g)?.length ?? 0;
}

/** For embeddings: one job with a message for each of the next `count` prompts. */
export async function batchOf(count: number, next: () => Promise<Job>): Promise<Job> {
  const jobs: Job[] = [];
  while (jobs.length < count) jobs.push(await next());
  return {
    messages: jobs.flatMap(({ messages }) => messagesOf(plainText(messages))),
    promptTokens: jobs.reduce((sum, { promptTokens = 0 }) => sum + promptTokens, 0) || undefined,
    outputTokens: 0,
    isNumbered: jobs.some(({ isNumbered }) => isNumbered),
  };
}
