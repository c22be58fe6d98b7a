/** A change to a Fastify server's handler. Only a leak may fail the job. */
export interface Case {
  title: string;
  /** Runs for each request, with its number as `id`. */
  code: string;
  leaks?: boolean;
}

const FOUR_KB = 'new Array(512).fill(id)';

export const CASES: Record<string, Case> = {
  leak: { title: 'A leak of 4 kB a request', code: `kept.set(id, ${FOUR_KB});`, leaks: true },
  warming: {
    title: 'A heap that warms up: 40 MB of tables, ever more slowly, and 50 kB of garbage a request',
    code: `for (let more = 10_000 * (1 - Math.exp(-id / 500)) - kept.size; more >= 1; more--) kept.set(kept.size, ${FOUR_KB});
  recent[id % 200] = new Array(6400).fill(id);`,
  },
  cache: {
    title: 'A cache of 2,000 entries of 4 kB',
    code: `kept.set(id, ${FOUR_KB});\n  kept.delete(id - 2000);`,
  },
  comment: { title: 'A comment', code: '// The orders of one customer.' },
};

export const serverWith = (code: string): string => `const app = require('fastify')();
const [kept, recent] = [new Map(), []];
let requests = 0;

function remember(id) {
  ${code}
}

app.get('/orders', async () => {
  remember(++requests);
  return Array.from({ length: 20 }, (_, id) => ({ id, total: 3 * id }));
});
app.listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
`;
