import { join } from 'node:path';
import { type BenchmarkConfig, type Config, launchScripts } from '../config/config.ts';
import { type Environment, expandAll } from '../model/variables.ts';
import type { RunContext } from '../subject/run-context.ts';
import { sideEnvironment } from '../subject/side-environment.ts';
import { HEAD } from '../subject/variant.ts';
import { realPathOf } from '../system/paths.ts';

/** One script of the head, with all that it is given. */
export interface Script {
  text: string | undefined;
  cwd: string;
  env: Environment;
  benchmark?: BenchmarkConfig;
}

export function scriptsOf(
  context: RunContext,
  { launch, benchmarks }: Pick<Config, 'launch' | 'benchmarks'>,
): Script[] {
  const folder = realPathOf(context.configFolder);
  const inherited = sideEnvironment(context, HEAD, realPathOf(context.root));
  const shared = { cwd: join(folder, launch.cwd), env: { ...inherited, ...expandAll(launch.env, inherited) } };
  return [
    ...[launch.build?.run, launch.setup, ...launchScripts(launch.server)].map((text) => ({ text, ...shared })),
    ...benchmarks.flatMap((benchmark) => {
      const env = { ...shared.env, ...expandAll(benchmark.env, shared.env) };
      const given = { cwd: join(folder, benchmark.cwd), env, benchmark };
      return [benchmark.command, benchmark.prepare].map((text) => ({ text, ...given }));
    }),
  ].filter(({ text }) => text !== undefined);
}
