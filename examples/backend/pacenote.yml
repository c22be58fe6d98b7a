build:
  run: npm ci
env:
  REDIS_URL: redis://127.0.0.1:$CACHE_PORT
  DATABASE_URL: postgres://postgres@127.0.0.1:$DB_PORT/postgres
  PRICING_URL: http://127.0.0.1:$PRICING_PORT
services:
  cache:
    run: redis-server --bind 127.0.0.1 --port $PORT --dir "$PACENOTE_DATA" --save ''
    protocol: redis
  db:
    run: |
      PATH=$PATH:$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
      cd "$PACENOTE_DATA"
      # PostgreSQL refuses to run as root.
      as=; if ((EUID == 0)); then chown postgres .; as='setpriv --reuid postgres --regid postgres --clear-groups'; fi
      test -f PG_VERSION || $as initdb -D . -U postgres -A trust -E UTF8 --no-locale --no-sync
      exec $as postgres -D . -h 127.0.0.1 -p $PORT -k '' -F
    ready:
      log: ready to accept connections
    protocol: postgres
    seed: node migrate.js
    keep-data: true
  pricing:
    run: node pricing.js
    protocol: http
  worker:
    run: node worker.js
server:
  run: node api.js
benchmarks:
  orders:
    http: /orders
    concurrency: 8
    gate:
      latency: 5%
      total_cpu_time: 5%
      server_memory_growth: 5%
