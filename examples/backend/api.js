import Fastify from 'fastify';
import Redis from 'ioredis';
import pg from 'pg';

const db = new pg.Pool({ connectionString: process.env.DATABASE_URL });
const redis = new Redis(process.env.REDIS_URL);
const app = Fastify();

async function pricesFor(customer) {
  const cached = await redis.get(`prices:${customer}`);
  if (cached) return JSON.parse(cached);
  const response = await fetch(`${process.env.PRICING_URL}/customers/${customer}/prices`);
  const prices = await response.json();
  await redis.set(`prices:${customer}`, JSON.stringify(prices), 'EX', 3600);
  return prices;
}

async function itemsOf(ids) {
  return (await db.query('SELECT order_id, sku, quantity FROM items WHERE order_id = ANY($1)', [ids])).rows;
}

app.get('/health', async () => 'ok');

// A customer's latest orders, with their totals. The worker signs a record of each look at them.
app.get('/orders', async (request) => {
  const customer = Number(request.query.customer ?? 1);
  const { rows } = await db.query('SELECT id FROM orders WHERE customer_id = $1 ORDER BY id DESC LIMIT 20', [customer]);
  const [items, prices] = [await itemsOf(rows.map(({ id }) => id)), await pricesFor(customer)];
  const orders = rows.map(({ id }) => {
    const own = items.filter((item) => item.order_id === id);
    return { id, total: own.reduce((sum, { sku, quantity }) => sum + quantity * prices[sku], 0) };
  });
  await redis.lpush('jobs', JSON.stringify({ customer, orders: orders.length }));
  return orders;
});

await app.listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
