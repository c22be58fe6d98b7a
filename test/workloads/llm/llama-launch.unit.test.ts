import { expect, test } from 'vitest';
import { llamaEngineContext } from '../../../src/workloads/llm/llama-launch.ts';

test.each([
  ['llama-server -m a -np 4 -c 1024', 1024],
  ['llama-server -m a -np 4 --kv-unified', 256],
  ['llama-server -m a -np 4 --kv-unified-per-slot 256 -c 1024', 1024],
  ['llama-server -m a --kv-unified-per-slot 256', 1024],
  ['taskset -c 0 llama-server -m a -np 4 -kvu --kv-unified-per-slot 256', 1024],
  ['llama-server -m a -np 4 -kvu -c 512 --kv-unified-per-slot 256 2>&1 | tee llama-server.log', 512],
  ['llama-server -m a -np 4 -no-kvu -kvu', 256],
  ['llama-server -m a -no-kvu', 256],
  ['llama-server -m a \\\n  "-np" 4 # no -kvu', 1024],
  ["sh -c 'llama-server -m a -c 256'", 256],
  ['LLAMA_ARG_N_PARALLEL="4" llama-server -m a', 1024],
  ['LLAMA_ARG_KV_UNIFIED=0 ./serve.sh -np 4 -kvu', 256],
  ['./serve.sh --kv-unified-per-slot 256', undefined],
])('4 slots that report 256 tokens after %j hold %s', (command, context) => {
  expect(llamaEngineContext({ command, env: {} }, 4, 256)).toBe(context);
});
