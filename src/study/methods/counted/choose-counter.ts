import type { BenchmarkConfig } from '../../../config/config.ts';
import type { Context } from '../../../model/context.ts';
import { InputError } from '../../../model/errors.ts';
import { Secrets } from '../../../model/secrets.ts';
import { callgrind, INSTALL_VALGRIND } from '../../../probes/counters/callgrind.ts';
import type { Counter } from '../../../probes/counters/counter.ts';
import { hardwareCounter } from '../../../probes/counters/hardware.ts';
import { findPerl } from '../../../system/process/perl.ts';
import { kindOf } from '../../../workloads/kinds.ts';

type Machine = Pick<Context, 'cwd' | 'env' | 'signal'>;

/** Only Valgrind can be told where the timed part of a suite's case starts. Throws an `InputError` where there is none. */
export async function counterFor(benchmark: BenchmarkConfig, { cwd, env, signal }: Machine): Promise<Counter> {
  const problem = `"${benchmark.name}" asks for its instructions to be counted`;
  if (!findPerl(env))
    throw new InputError(
      `${problem}, which needs Linux and Perl. Run it there, or remove "instructions" from its rules.`,
    );
  const options = { cwd, env, ownEnv: env, signal, secrets: new Secrets() };
  const isSuite = kindOf(benchmark).hasHarness === true;
  const counter = (isSuite ? undefined : await hardwareCounter(options)) ?? callgrind(options);
  if (counter) return counter;
  const lack = isSuite ? 'which needs Valgrind for a suite' : "but this machine's processor gives no counter";
  throw new InputError(`${problem}, ${lack}. Install Valgrind: ${INSTALL_VALGRIND}`);
}
