// A stand-in LLM server for bench/streams.ts. It times its own writes, so that the truth does not rest on its timers.
// It speaks HTTP on bare sockets: time that a request spent queued in a slower server would pass for the client's error.
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { setTimeout as sleep, setImmediate as yieldToSockets } from 'node:timers/promises';

/** What each request asks of this server, through `extra-body`. */
interface Order {
  max_tokens: number;
  firstMs?: number;
  tokenMs?: number;
}

/** In seconds, one value for each paced stream. */
export interface Truth {
  ttft: number[];
  tpot: number[];
  mostStreams: number;
}

interface Stream {
  socket: Socket;
  order: Required<Order>;
  receivedAt: number;
  firstAt: number;
  sent: number;
}

const COMMON = {
  id: 'chatcmpl-0123456789abcdef0123456789abcdef',
  object: 'chat.completion.chunk',
  created: 1,
  model: 'paced',
};
/** Each event is an HTTP chunk of its own, as a real server's is. */
const chunk = (data: string): string => `${(data.length + 8).toString(16)}\r\ndata: ${data}\n\n\r\n`;
const event = (fields: object): string => chunk(JSON.stringify({ ...COMMON, ...fields }));
const choice = (delta: object, reason: string | null = null): string =>
  event({ choices: [{ index: 0, delta, finish_reason: reason }] });

const START = `HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ntransfer-encoding: chunked\r\n\r\n${choice({ role: 'assistant' })}`;
const TOKEN = choice({ content: ' word' });
const ending = (tokens: number): string =>
  `${choice({}, 'length')}${event({ choices: [], usage: { prompt_tokens: 8, completion_tokens: tokens } })}${chunk('[DONE]')}0\r\n\r\n`;

const MOST_WRITES_AT_ONCE = 8;

const truth: Truth = { ttft: [], tpot: [], mostStreams: 0 };
const streams = new Set<Stream>();

async function sendWhatIsDue(): Promise<void> {
  let written = 0;
  for (const stream of streams) {
    // A long run of writes would keep new requests waiting, unseen.
    if (written === MOST_WRITES_AT_ONCE) written = await yieldToSockets(0);
    const { socket, order, receivedAt } = stream;
    const now = performance.now();
    if (now < receivedAt + order.firstMs + stream.sent * order.tokenMs) continue;
    written++;
    if (stream.sent++ === 0) stream.firstAt = now;
    if (stream.sent < order.max_tokens) {
      socket.write(TOKEN);
      continue;
    }
    socket.write(TOKEN + ending(stream.sent));
    truth.ttft.push((stream.firstAt - receivedAt) / 1000);
    truth.tpot.push((now - stream.firstAt) / (stream.sent - 1) / 1000);
    streams.delete(stream);
  }
}

function answer(socket: Socket, head: string, body: string, receivedAt: number): void {
  if (head.startsWith('GET')) {
    const reply = head.startsWith('GET /truth') ? JSON.stringify(truth) : '{}';
    socket.write(`HTTP/1.1 200 OK\r\ncontent-length: ${reply.length}\r\n\r\n${reply}`);
    return;
  }
  const { max_tokens, firstMs = 0, tokenMs }: Order = JSON.parse(body);
  if (tokenMs === undefined) {
    socket.write(START + TOKEN.repeat(max_tokens) + ending(max_tokens));
    return;
  }
  socket.write(START);
  streams.add({ socket, order: { max_tokens, firstMs, tokenMs }, receivedAt, firstAt: 0, sent: 0 });
  truth.mostStreams = Math.max(truth.mostStreams, streams.size);
}

const server = createServer({ noDelay: true }, (socket) => {
  let received = '';
  socket.setEncoding('latin1').on('error', () => {});
  socket.on('data', (text) => {
    const receivedAt = performance.now();
    received += text;
    const [head = '', body] = received.split('\r\n\r\n');
    if (body === undefined || body.length < Number(/content-length: (\d+)/i.exec(head)?.[1] ?? 0)) return;
    received = '';
    answer(socket, head, body, receivedAt);
  });
});
server.listen({ port: 0, host: '127.0.0.1', backlog: 1024 }, () => console.log((server.address() as AddressInfo).port));
for (;;) await sleep(1).then(sendWhatIsDue);
