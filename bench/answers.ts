// Compares the answers of two real llama-servers with `pacenote run --against`. Usage: answers.ts [PART...]
// What was measured is kept in build/answers/, and a later call goes on from there. Remove that folder to start anew.
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { randomLcg } from 'd3-random';
import { execa } from 'execa';
import type { AnswerComparison } from '../src/model/answers.ts';
import type { Report } from '../src/model/report.ts';
import { CLI, PROGRAMS, SCRATCH, verdictLine } from './instrument/harness.ts';
import { kept } from './kept.ts';
import { commitAll } from './live/runs.ts';

const [LAYERS, WIDTH] = [4, 256];
const PAST_THE_HEADER = 65_536;
const FIRST_SEED = 1000;
const BASE_FLAGS = '-t 1 -np 4';
const SETTINGS = ['-t 2 -np 4', '-t 1 -np 1', '-t 1 -np 8', '-t 1 -np 4 -b 32 -ub 8', '-t 1 -np 4 -ub 1'];
/** Threads that spin while they wait would take minutes on a busy machine. */
const ENV = { PATH: `${join(PROGRAMS, 'llama/bin')}${delimiter}${process.env.PATH}`, OMP_WAIT_POLICY: 'passive' };

function modelIn(folder: string): string {
  mkdirSync(join(SCRATCH, folder), { recursive: true });
  return join(SCRATCH, folder, 'model.gguf');
}

const model = modelIn('base');
await execa(process.execPath, ['../shared/tools/tiny-gguf.mjs', model, `${LAYERS}`, `${WIDTH}`]);

/** The same name and size, with a random sign for each weight in the file's last `bytes`. Norms stay 1. */
function otherWeights(seed: number, bytes?: number): string {
  const [file, random] = [readFileSync(model), randomLcg(seed)];
  for (let at = bytes ? file.length - bytes : PAST_THE_HEADER; at < file.length; at += 4)
    if (file.readFloatLE(at) !== 1 && random() < 0.5) file.writeFloatLE(-file.readFloatLE(at), at);
  writeFileSync(modelIn('head'), file);
  return modelIn('head');
}

async function quantised(type: string): Promise<string> {
  await execa('llama-quantize', [model, modelIn('head'), type, '1'], { env: ENV });
  return modelIn('head');
}

/** One pair of launches. The answers are asked for only once, however many pairs there are. */
async function compare(
  index: number,
  headModel: string,
  headFlags = BASE_FLAGS,
  api = 'chat',
): Promise<AnswerComparison> {
  const cwd = mkdtempSync(join(SCRATCH, 'answers-'));
  const isChat = api === 'chat';
  const llm = { api, 'prompt-tokens': 48, 'output-tokens': isChat ? 32 : undefined, seed: FIRST_SEED + index };
  const shared = `--host 127.0.0.1 --port $PORT -c 2048 --offline${isChat ? '' : ' --embeddings --pooling mean'}`;
  for (const launch of [`${model} ${BASE_FLAGS}`, `${headModel} ${headFlags}`]) {
    const server = { run: `llama-server -m ${launch} ${shared}` };
    const config = { server, rounds: 1, benchmarks: { subject: { llm, concurrency: 4, warmup: 0 } } };
    writeFileSync(join(cwd, 'pacenote.yml'), JSON.stringify(config));
    await commitAll(cwd);
  }
  const args = [CLI, 'run', '--against', 'HEAD~1', '--no-profile', '--json', '--fail-on', 'never'];
  const report: Report = JSON.parse((await execa(process.execPath, args, { cwd, env: ENV })).stdout);
  const [found] = report.answers ?? [];
  if (!found) throw new Error(`No answers were compared: ${JSON.stringify(report.notes)}`);
  return found;
}

interface Part {
  runs: number;
  run(index: number): Promise<AnswerComparison>;
  target?: [text: string, isMet: (flagged: number) => boolean];
}

const PARTS: Record<string, Part> = {
  weights: {
    runs: 10,
    run: (index) => compare(index, otherWeights(FIRST_SEED + index)),
    target: ['10 of 10', (flagged) => flagged === 10],
  },
  settings: {
    runs: 20,
    run: (index) => compare(index, model, SETTINGS[index % SETTINGS.length]),
    target: ['at most 1 of 20', (flagged) => flagged <= 1],
  },
  'one-matrix': { runs: 3, run: (index) => compare(index, otherWeights(FIRST_SEED + index, 4 * 3 * WIDTH ** 2)) },
  q8: { runs: 3, run: async (index) => compare(index, await quantised('Q8_0')) },
  q4: { runs: 3, run: async (index) => compare(index, await quantised('Q4_0')) },
  'embedding-weights': {
    runs: 3,
    run: (index) => compare(index, otherWeights(FIRST_SEED + index), BASE_FLAGS, 'embeddings'),
  },
  'embedding-settings': { runs: 3, run: (index) => compare(index, model, SETTINGS[index], 'embeddings') },
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no part "${name}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  const found = await kept(`answers/${name}`, part.runs, part.run);
  const sum = (count: (each: AnswerComparison) => number): number => found.reduce((all, each) => all + count(each), 0);
  const flagged = sum(({ differs }) => Number(differs));
  const figure = `${name}: flagged in ${flagged} of ${found.length}. Of ${sum((each) => each.compared)} answers, ${sum((each) => each.unequal)} were unequal and ${sum((each) => each.different)} beyond rounding`;
  if (part.target) verdictLine(figure, part.target[0], part.target[1](flagged));
  else console.log(`  ${figure}`);
}
