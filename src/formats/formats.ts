import type { Format } from './format.ts';
import { asv } from './tools/asv.ts';
import { asvJson } from './tools/asv-json.ts';
import { autocannon } from './tools/autocannon.ts';
import { bencher } from './tools/bencher.ts';
import { benchmarkDotNet } from './tools/benchmarkdotnet.ts';
import { benchmarkJs } from './tools/benchmarkjs.ts';
import { bombardier } from './tools/bombardier.ts';
import { cargo } from './tools/cargo.ts';
import { catch2 } from './tools/catch2.ts';
import { criterion } from './tools/criterion.ts';
import { custom, customBigger, customSmaller } from './tools/custom.ts';
import { divan } from './tools/divan.ts';
import { go } from './tools/go.ts';
import { goEvents } from './tools/go-events.ts';
import { googleBenchmark } from './tools/googlebench.ts';
import { guidellm } from './tools/guidellm.ts';
import { gungraun } from './tools/gungraun.ts';
import { hyperfine } from './tools/hyperfine.ts';
import { iai } from './tools/iai.ts';
import { jmeter, jmeterStatistics } from './tools/jmeter.ts';
import { jmh } from './tools/jmh.ts';
import { julia } from './tools/julia.ts';
import { k6, k6Summary } from './tools/k6.ts';
import { llamaBench } from './tools/llama-bench.ts';
import { locust } from './tools/locust.ts';
import { luau } from './tools/luau.ts';
import { mitata, mitataJson } from './tools/mitata.ts';
import { oha } from './tools/oha.ts';
import { pytest } from './tools/pytest.ts';
import { sglang } from './tools/sglang.ts';
import { sizeLimit } from './tools/size-limit.ts';
import { vegeta } from './tools/vegeta.ts';
import { vitest } from './tools/vitest.ts';
import { vitestReport } from './tools/vitest-report.ts';
import { vllm } from './tools/vllm.ts';
import { wrk } from './tools/wrk.ts';

/** A JSON document goes to the first that recognises it, so the loosest shapes come last. */
export const FORMATS: readonly Format[] = [
  go,
  goEvents,
  cargo,
  criterion,
  iai,
  gungraun,
  divan,
  mitata,
  mitataJson,
  guidellm,
  pytest,
  asv,
  asvJson,
  googleBenchmark,
  catch2,
  jmh,
  benchmarkDotNet,
  benchmarkJs,
  vitest,
  vitestReport,
  julia,
  luau,
  hyperfine,
  k6,
  k6Summary,
  wrk,
  oha,
  autocannon,
  bombardier,
  vegeta,
  locust,
  jmeter,
  jmeterStatistics,
  llamaBench,
  sglang,
  vllm,
  sizeLimit,
  custom,
  customSmaller,
  customBigger,
  bencher,
];

/** These two hold whole runs, with their own commits and dates. */
export const OWN_FORMAT = 'pacenote';
export const HISTORY_FORMAT = 'github-action-benchmark';

/** The names that `format` and `--format` take. */
export const FORMAT_NAMES: readonly string[] = [
  'auto',
  ...new Set(FORMATS.map(({ name }) => name)),
  OWN_FORMAT,
  HISTORY_FORMAT,
];
