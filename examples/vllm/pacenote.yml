suite: vllm
server:
  run: vllm serve Qwen/Qwen2.5-0.5B-Instruct --host 127.0.0.1 --port $PORT --max-model-len 2048 --max-num-seqs 64
  ready: /health
  timeout: 15m
  metrics: /metrics
benchmarks:
  # Eight requests at once, ten times over. `slots` is --max-num-seqs, which vLLM does not report.
  fixed-batch:
    llm: { api: completions, prompt-tokens: 32, output-tokens: 128 }
    cohort: { jobs: 8, slots: 64 }
    warmup: 3
    iterations: 10
  sweep:
    llm: { prompt-tokens: 256, output-tokens: 128, goodput: { ttft: 1s, tpot: 50ms } }
    concurrency: [1, 4, 16, 64]
