// llama-server reports the context of one slot. Only its flags tell how much all slots hold together.
import { argumentsOf, commandsIn } from '../../model/shell-script.ts';
import type { Environment } from '../../model/variables.ts';

/** How Pacenote started the server. */
export interface Launch {
  command: string;
  env: Environment;
}

const PROGRAM = /llama-server\b/;
const MODEL_FLAGS = ['-m', '--model', '-hf', '--hf-repo'];
const SHARED_FLAGS = ['-kvu', '--kv-unified'];
const SEPARATE_FLAGS = ['-no-kvu', '--no-kv-unified'];

/** Undefined where the launch hides the flags that decide it. */
export function llamaEngineContext({ command, env }: Launch, slots: number, slotContext: number): number | undefined {
  // One word may be a whole command line, as after `sh -c`.
  const commands = commandsIn(command).map((each) => argumentsOf(each).flatMap((word) => word.split(/\s+/)));
  const words = commands.flat();
  const ownCommand = commands.findLast((each) => each.slice(0, -1).some((word) => PROGRAM.test(word)));
  const flags = (ownCommand?.slice(ownCommand.findIndex((word) => PROGRAM.test(word))) ?? words).map((word) =>
    word.startsWith('--') ? word.replaceAll('_', '-') : word,
  );
  const variable = (name: string): string | undefined =>
    words.findLast((word) => word.startsWith(`${name}=`))?.slice(name.length + 1) ?? (env[name] || undefined);
  const setting = (name: string, ...spellings: string[]): string | undefined => {
    const at = flags.findLastIndex((word) => spellings.includes(word));
    return at < 0 ? variable(name) : flags[at + 1];
  };

  const parallel = setting('LLAMA_ARG_N_PARALLEL', '-np', '--parallel');
  const showsFlags = ownCommand !== undefined && flags.some((word) => MODEL_FLAGS.includes(word));
  const flag = flags.findLast((word) => [...SHARED_FLAGS, ...SEPARATE_FLAGS].includes(word));
  const switched = variable('LLAMA_ARG_KV_UNIFIED');
  if (parallel === undefined && !showsFlags && flag === undefined && switched === undefined) return undefined;
  const isAsked = flag ? SHARED_FLAGS.includes(flag) : /^(1|true|on|enabled)$/.test(switched ?? '');
  // Slots whose number is left to the server share their context, whatever the other flags say.
  const isAutomatic = parallel === undefined ? showsFlags : parallel === '-1';
  if (!isAsked && !isAutomatic) return slots * slotContext;
  const isCapped = Number(setting('LLAMA_ARG_KV_UNIFIED_PER_SLOT', '--kv-unified-per-slot')) > 0;
  if (!isCapped) return slotContext;
  // Without a size of its own, the shared context has room for every slot's cap.
  const size = Number(setting('LLAMA_ARG_CTX_SIZE', '-c', '--ctx-size'));
  return size > 0 ? Math.max(size, slotContext) : slots * slotContext;
}
