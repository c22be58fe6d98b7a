import { parse, type Word } from 'unbash';
import type { Call, Harness } from './harness.ts';
import { HARNESSES } from './harnesses.ts';

export interface PlainCall {
  harness: Harness;
  call: Call;
  /** Those that stand before it. */
  variables: Record<string, string>;
}

/** Whether the shell would pass it on as it is written, but for its quotes. */
function isLiteral({ text, parts = [] }: Word): boolean {
  const inner = parts.flatMap((part): { type: string }[] => (part.type === 'DoubleQuoted' ? [...part.parts] : [part]));
  const unquoted = text.replace(/\\.|"(?:[^"\\]|\\.)*"|'[^']*'/g, '');
  return inner.every(({ type }) => ['Literal', 'SingleQuoted'].includes(type)) && !/[*?[]|^~/.test(unquoted);
}

/** Nothing unless the script is one call of a harness's tool, with nothing for the shell to do. */
export function plainCallIn(script: string, format: string): PlainCall | undefined {
  const { commands, errors = [] } = parse(script);
  const [statement, second] = commands;
  if (!statement || second || errors.length > 0 || statement.background) return undefined;
  const { command } = statement;
  if (command.type !== 'Command' || !command.name) return undefined;
  const [words, variables]: [string[], PlainCall['variables']] = [[], {}];
  for (const part of [...command.prefix, command.name, ...command.suffix]) {
    if (part.type === 'Word' && isLiteral(part)) words.push(part.value);
    else if (part.type === 'Assignment' && part.value.type === 'Word' && isLiteral(part.value) && words.length === 0)
      variables[part.name] = part.value.value;
    else if (script.slice(part.pos, part.end) !== '2>&1') return undefined;
  }
  for (const harness of HARNESSES.filter(({ formats }) => ['auto', ...formats].includes(format))) {
    const call = harness.callIn(words);
    if (call) return { harness, call, variables };
  }
  return undefined;
}
