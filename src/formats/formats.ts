import type { Format } from './format.ts';
import { asv } from './tools/asv.ts';
import { asvJson } from './tools/asv-json.ts';
import { bencher } from './tools/bencher.ts';
import { benchmarkDotNet } from './tools/benchmarkdotnet.ts';
import { benchmarkJs } from './tools/benchmarkjs.ts';
import { cargo } from './tools/cargo.ts';
import { catch2 } from './tools/catch2.ts';
import { criterion } from './tools/criterion.ts';
import { custom, customBigger, customSmaller } from './tools/custom.ts';
import { go } from './tools/go.ts';
import { goEvents } from './tools/go-events.ts';
import { googleBenchmark } from './tools/googlebench.ts';
import { hyperfine } from './tools/hyperfine.ts';
import { iai } from './tools/iai.ts';
import { jmh } from './tools/jmh.ts';
import { julia } from './tools/julia.ts';
import { k6 } from './tools/k6.ts';
import { llamaBench } from './tools/llama-bench.ts';
import { luau } from './tools/luau.ts';
import { pytest } from './tools/pytest.ts';
import { vitest } from './tools/vitest.ts';
import { vitestReport } from './tools/vitest-report.ts';
import { vllm } from './tools/vllm.ts';

/** A JSON document goes to the first that recognises it, so the loosest shapes come last. */
export const FORMATS: readonly Format[] = [
  go,
  goEvents,
  cargo,
  criterion,
  iai,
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
  llamaBench,
  vllm,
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
