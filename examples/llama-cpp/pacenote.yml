# MODEL=/path/to/model.gguf pacenote run
suite: llama-cpp
env: { MODEL: $MODEL }
server:
  run: llama-server -m "$MODEL" --host 127.0.0.1 --port $PORT -np 4 -c 4096 --metrics
  ready: /health
  metrics: /metrics
benchmarks:
  chat:
    llm: { prompt-tokens: 128, output-tokens: 32 }
    concurrency: [1, 4]
  natural-stop:
    llm: { dataset: prompts.txt, max-prompt-tokens: 256, max-output-tokens: 64 }
    concurrency: 4
    warmup: 2
    iterations: 8
    gate: { ttft.p50: 10%, tpot.p50: 10% }
  overflow:
    llm: { prompt-tokens: 128, output-tokens: 32 }
    cohort: { jobs: 8 }
