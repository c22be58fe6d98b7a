import { exists, getKeyIndexes, hasFlag } from '@ioredis/commands';
import { Decoder } from '@redis/client/dist/lib/RESP/decoder.js';
import { type Call, type CallName, type OpenTap, Pipeline } from './tap.ts';

/** After one of these, answers no longer come one for each command. */
const ENDS_PAIRING = /^([ps]?(un)?subscribe|monitor|client reply)( |$)/i;

function nameOf(command: string, args: string[]): CallName {
  // A module's commands have a dot, and take their key first.
  if (!exists(command))
    return /^[a-z]{1,12}\.[a-z_]{1,24}$/.test(command)
      ? { verb: command.toUpperCase(), parts: args[0] }
      : { verb: '*' };
  const [index] = getKeyIndexes(command, args);
  return { verb: command.toUpperCase(), parts: index === undefined ? undefined : args[index] };
}

function decoder(onReply: (reply: unknown) => void): (chunk: Buffer) => void {
  const own = new Decoder({ onReply, onErrorReply: onReply, onPush() {}, getTypeMapping: () => ({}) });
  return (chunk) => {
    // It gives what `onReply` threw.
    const [error] = (own.write(chunk) as unknown[] | undefined) ?? [];
    if (error) throw error;
  };
}

/** A call is a command, named with its first key. It reads RESP2 and RESP3. */
export const tapRedis: OpenTap = (onCall) => {
  const pipeline = new Pipeline();
  let [now, isPaired] = [0, true];
  const readCommands = decoder((words) => {
    const [first = '', ...args] = words as string[];
    const command = first.toLowerCase();
    const call: Call = { ...nameOf(command, args), seconds: 0 };
    onCall(call);
    isPaired &&= !ENDS_PAIRING.test(command === 'client' ? `client ${args[0]}` : command);
    const mayBlock = exists(command) && hasFlag(command, 'blocking');
    const blocks = mayBlock && (!command.startsWith('xread') || args.some((word) => /^block$/i.test(word)));
    if (isPaired) pipeline.add(blocks ? undefined : call, now);
  });
  const readAnswers = decoder((reply) => {
    const call = pipeline.answer(now);
    const command = call?.verb.toLowerCase() ?? '';
    if (call && reply === null && exists(command) && hasFlag(command, 'readonly')) call.isMiss = true;
  });
  return {
    fromClient(chunk, at) {
      now = at;
      readCommands(chunk);
      return undefined;
    },
    fromService(chunk, at) {
      now = at;
      if (isPaired || pipeline.length > 0) readAnswers(chunk);
    },
  };
};
