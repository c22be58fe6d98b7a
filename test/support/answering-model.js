// A model behind OpenAI's API, whose answers follow from the prompt and from its `weights`.
// As a program, it takes its port and a JSON file of its settings.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const bytesOf = (...parts) => createHash('sha512').update(JSON.stringify(parts)).digest();
const word = (...parts) => ` zz${bytesOf(...parts).toString('hex', 0, 3)}`;

/** The token at `nearTieAt` has a close rival, which wins with `rounding`. */
function tokensFor(prompt, count, { weights = 1, from = 0, nearTieAt, rounding = 0, certainty = 0.8 }) {
  let text = '';
  return Array.from({ length: count }, (_, at) => {
    const [first, second] = [0, 1].map((rank) => word(prompt, text, at < from ? 1 : weights, rank));
    const chances = at === nearTieAt ? [0.405 - rounding, 0.4 + rounding] : [certainty - rounding, 0.1];
    const rivals = [first, second].map((token, rank) => ({ token, logprob: Math.log(chances[rank]) }));
    rivals.sort((a, b) => b.logprob - a.logprob);
    text += rivals[0].token;
    return { ...rivals[0], top_logprobs: rivals };
  });
}

function choiceOf(body, entry, { field = 'content', givesProbabilities = true, isDrafted }) {
  const { token, logprob, top_logprobs: rivals } = entry;
  const top = Object.fromEntries(rivals.map((rival) => [rival.token, rival.logprob]));
  const content = [isDrafted ? { token, logprob: 0, top_logprobs: [] } : entry];
  const logprobs = body.messages ? { content } : { tokens: [token], token_logprobs: [logprob], top_logprobs: [top] };
  const said = body.messages ? { delta: { [field]: token } } : { text: token };
  return { ...said, logprobs: body.logprobs && givesProbabilities ? logprobs : null };
}

function embeddingOf(text, { weights = 1, rounding = 0 }, format) {
  const vector = [...bytesOf(text, weights)].map((byte, at) => (byte - 127.5) * (1 + (at % 2) * rounding));
  return format === 'base64' ? Buffer.from(Float32Array.from(vector).buffer).toString('base64') : vector;
}

/** `settingsFor` is asked for each request's body. */
export function answering(settingsFor) {
  return async (request, response) => {
    if (request.method === 'GET') return response.end('{}');
    const body = await json(request);
    const settings = settingsFor(body);
    if (settings.status) return response.writeHead(settings.status).end('{"error":"no"}');
    if (body.input) {
      const data = body.input.map((text) => ({ embedding: embeddingOf(text, settings, body.encoding_format) }));
      return response.end(JSON.stringify({ data, usage: { prompt_tokens: settings.promptTokens ?? 20 } }));
    }
    const tokens = tokensFor(body.prompt ?? body.messages, body.max_tokens, settings);
    const chunks = [
      ...tokens.map((entry) => ({ choices: [choiceOf(body, entry, settings)] })),
      {
        choices: [{ finish_reason: 'length' }],
        usage: { prompt_tokens: settings.promptTokens ?? 20, completion_tokens: tokens.length },
      },
    ];
    response.end(`${chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('')}data: [DONE]\n\n`);
  };
}

if (process.argv[1]?.endsWith('answering-model.js')) {
  const [port, file] = process.argv.slice(2);
  const settings = JSON.parse(readFileSync(file, 'utf8'));
  createServer(answering(() => settings)).listen(Number(port), '127.0.0.1');
}
