// The least that a client on undici can do: dispatch, take the time, and keep it. Arguments: URL CONNECTIONS SECONDS.
import { Client } from 'undici';

const [url, connections, seconds] = [new URL(process.argv[2]), Number(process.argv[3]), Number(process.argv[4])];
const deadline = performance.now() + seconds * 1000;
const latencies = [];

function request(client) {
  return new Promise((resolve, reject) => {
    let startedAt = 0;
    client.dispatch(
      { path: url.pathname, method: 'GET' },
      {
        onRequestStart() {
          startedAt = performance.now();
        },
        onResponseStart() {},
        onResponseData() {},
        onResponseEnd: () => resolve(performance.now() - startedAt),
        onResponseError: (_, error) => reject(error),
      },
    );
  });
}

await Promise.all(
  Array.from({ length: connections }, async () => {
    const client = new Client(url.origin);
    while (performance.now() < deadline) latencies.push(await request(client));
    await client.close();
  }),
);
const median = Float64Array.from(latencies).sort()[latencies.length >> 1] / 1000;
console.log(JSON.stringify({ requests: latencies.length, median }));
