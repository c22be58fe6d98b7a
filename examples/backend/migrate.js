import pg from 'pg';

const db = new pg.Client(process.env.DATABASE_URL);
await db.connect();
await db.query(`
  CREATE TABLE IF NOT EXISTS orders AS
    SELECT id, id % 500 AS customer_id FROM generate_series(1, 50000) id;
  CREATE TABLE IF NOT EXISTS items AS
    SELECT id, 1 + id % 50000 AS order_id, 'sku-' || id % 50 AS sku, 1 + id % 3 AS quantity
    FROM generate_series(1, 150000) id;
  CREATE INDEX IF NOT EXISTS orders_by_customer ON orders (customer_id, id);
  CREATE INDEX IF NOT EXISTS items_by_order ON items (order_id);
  ANALYZE orders, items;
`);
await db.end();
