import type { Call } from '../harness.ts';

/** For each flag of `go test` that is understood: who takes it, and whether it has a value. */
const FLAGS: Record<string, { taker: 'build' | 'binary' | 'own' | 'none'; hasValue: boolean }> = Object.fromEntries(
  (
    [
      ['build', true, 'tags ldflags gcflags asmflags mod modfile pgo p buildmode'],
      ['build', false, 'trimpath buildvcs race modcacherw'],
      ['binary', false, 'short benchmem'],
      ['own', true, 'bench benchtime skip'],
      ['none', true, 'run count timeout vet parallel shuffle'],
      ['none', false, 'v json failfast'],
    ] as const
  ).flatMap(([taker, hasValue, names]) => names.split(' ').map((name) => [name, { taker, hasValue }])),
);

export interface GoFlags {
  packages: string[];
  /** Each as `-name=value`. */
  build: string[];
  binary: string[];
  own: Partial<Record<'bench' | 'benchtime' | 'skip', string>>;
  /** The first that is not understood. */
  unknown?: string;
}

export function readFlags(args: string[]): GoFlags {
  const flags: GoFlags = { packages: [], build: [], binary: [], own: {} };
  for (const rest = [...args]; rest.length > 0; ) {
    const word = rest.shift() ?? '';
    const [, name, attached] = /^--?(?:test\.)?([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (name === undefined && word.endsWith('.go')) flags.unknown ??= word;
    else if (name === undefined) flags.packages.push(word);
    else if (name === 'args') flags.binary.push(...rest.splice(0));
    else if (!Object.hasOwn(FLAGS, name)) flags.unknown ??= word;
    else {
      const { taker, hasValue } = FLAGS[name] as (typeof FLAGS)[string];
      const value = attached ?? (hasValue ? (rest.shift() ?? '') : 'true');
      if (taker === 'build') flags.build.push(`-${name}=${value}`);
      if (taker === 'binary') flags.binary.push(`-test.${name}=${value}`);
      if (taker === 'own') flags.own[name as keyof GoFlags['own']] = value;
    }
  }
  return flags;
}

/** By itself `go test` takes one package and counts no allocations, where the harness takes all and does. */
export function goCallIn([program = '', verb, ...args]: string[]): Call | undefined {
  if (!/^(?:[\w./-]*\/)?go$/.test(program) || verb !== 'test') return undefined;
  const { packages, own, unknown } = readFlags(args);
  if (unknown !== undefined || own.bench === undefined) return undefined;
  return { program, args: ['-benchmem=false', ...(packages.length > 0 ? [] : ['.']), ...args] };
}

export function objectionToGoCall({ args }: Call): string | undefined {
  const { unknown, own } = readFlags(args);
  if (own.benchtime !== undefined && benchTimeOf(own.benchtime) === undefined)
    return `-benchtime must be a duration or a count, such as 100ms or 50x, but it is "${own.benchtime}".`;
  return (
    unknown &&
    `the harness cannot run go test with "${unknown}". Name packages, put a flag of your own after -args, or use "command" and "format".`
  );
}

const SECONDS_IN: Record<string, number> = { us: 1e-6, ms: 1e-3, s: 1, m: 60 };

export function benchTimeOf(text: string): { seconds?: number; operations?: number } | undefined {
  const [, figure, unit = ''] = /^(\d+(?:\.\d+)?)(x|us|ms|s|m)$/.exec(text) ?? [];
  if (!Number(figure)) return undefined;
  return unit === 'x' ? { operations: Number(figure) } : { seconds: Number(figure) * (SECONDS_IN[unit] ?? 1) };
}
