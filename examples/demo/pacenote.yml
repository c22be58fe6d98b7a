suite: demo
server:
  run: node server.js
  ready: /health
duration: 2s
benchmarks:
  search:
    http:
      path: /search?q=product-99999
      expect: { contains: '"id":99999' }
    concurrency: 4
    limits: [latency.p95 < 2s]
