suite: nginx
server:
  run:
    - mkdir -p build
    - sed "s/@PORT@/$PORT/" nginx.conf > build/nginx.conf
    - exec nginx -e stderr -p "$PWD/build" -c nginx.conf
  ready: /hello
warmup: 200
iterations: 5000
benchmarks:
  hello:
    http: { path: /hello, expect: { status: 200, contains: hello } }
    concurrency: [1, 8]
