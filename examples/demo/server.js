// A small search API. The demo slows it down by turning its index off.
import { createServer } from 'node:http';

const USE_INDEX = true;

const products = Array.from({ length: 100_000 }, (_, id) => ({ id, name: `product-${id}` }));
const byName = new Map(products.map((product) => [product.name, product]));

function search(name) {
  return USE_INDEX ? byName.get(name) : products.find((product) => product.name.toLowerCase() === name);
}

createServer((request, response) => {
  const url = new URL(request.url, 'http://localhost');
  const result = url.pathname === '/search' ? search(url.searchParams.get('q')) : { ok: true };
  response.writeHead(result ? 200 : 404, { 'content-type': 'application/json' }).end(JSON.stringify(result));
}).listen(Number(process.env.PORT), '127.0.0.1');
