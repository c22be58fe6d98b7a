/** A pull request to examples/backend. */
export interface Change {
  file: string;
  from: string;
  to: string;
  /** What the comment must name. A change without it is harmless, and must pass. */
  names?: RegExp;
}

export const CHANGES = {
  hashing: { file: 'worker.js', from: 'ROUNDS = 5;', to: 'ROUNDS = 5000;', names: /`worker`/ },
  crash: { file: 'worker.js', from: 'JSON.parse(job).customer', to: 'JSON.parse(job).user.id', names: /worker/ },
  leak: {
    file: 'api.js',
    from: '  return orders;',
    to: '  globalThis.seen ??= [];\n  globalThis.seen.push(new Array(512).fill(customer));\n  return orders;',
    names: /server_memory_growth/,
  },
  'n+1': {
    file: 'api.js',
    from: "  return (await db.query('SELECT order_id, sku, quantity FROM items WHERE order_id = ANY($1)', [ids])).rows;",
    to: `  const items = [];
  for (const id of ids)
    items.push(...(await db.query('SELECT order_id, sku, quantity FROM items WHERE order_id = $1', [id])).rows);
  return items;`,
    names: /FROM items WHERE order_id = \$1`/,
  },
  index: {
    file: 'migrate.js',
    from: '  CREATE INDEX IF NOT EXISTS items_by_order ON items (order_id);\n',
    to: '',
    names: /FROM items WHERE order_id = ANY\(\$1\)`/,
  },
  cache: { file: 'api.js', from: 'redis.get(`prices:', to: 'redis.get(`price:', names: /`[GS]ET prices?:\*`/ },
  comment: { file: 'api.js', from: "// A customer's latest orders", to: "// One customer's newest orders" },
} satisfies Record<string, Change>;

/** Gives the new text of the change's file. */
export function applied({ file, from, to }: Change, text: string): string {
  if (!text.includes(from)) throw new Error(`${file} no longer has the text to replace: ${from}`);
  return text.replace(from, () => to);
}
