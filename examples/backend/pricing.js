import Fastify from 'fastify';

const app = Fastify();

app.get('/health', async () => 'ok');

app.get('/customers/:id/prices', async (request) => {
  const discount = (Number(request.params.id) % 5) / 100;
  const prices = Array.from({ length: 50 }, (_, sku) => [`sku-${sku}`, Math.round((500 + 37 * sku) * (1 - discount))]);
  return Object.fromEntries(prices);
});

await app.listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
