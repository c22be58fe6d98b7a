# yaml-language-server: $schema=../pacenote.schema.json
# Pacenote's own speed. The inner runs get no variables, so that they publish nothing.
suite: pacenote
cwd: ..
setup:
  - npm ci
  - npm run bundle -- build/dist
  - env -i PATH="$PATH" node build/dist/cli.js run --db build/seed.sqlite --out build/seed --fail-on never -- true
warmup: 2
benchmarks:
  version: { command: node build/dist/cli.js --version }
  run:
    prepare: rm -f build/inner.sqlite
    command: env -i PATH="$PATH" node build/dist/cli.js run --db build/inner.sqlite --out build/inner --iterations 10 -- true
  compare:
    command: env -i PATH="$PATH" node build/dist/cli.js compare build/seed/run.json build/seed/run.json
