import { expect, test } from 'vitest';
import { readTrace } from '../../../src/workloads/llm/trace-file.ts';
import { Project } from '../../support/project.ts';
import { HEADER } from './trace-file.ts';

test.each([
  ['plain', `${HEADER}0,40,2\n1.5,1200,9`],
  ['unordered', `${HEADER}1.5,1200.0,9\n0,40,2\n`],
  ['spreadsheet', '\uFEFFMonday;;\r\n"Time";Prompt tokens;Output tokens\r\n0;40;2\r\n;;\r\n"1,5";1200;9\r\n'],
  ['tabs', Buffer.from('\uFEFFoutput_tokens\tnote\ttime\tprompt_tokens\n2\t\t0\t40\n9\t\t1.5\t1200\n', 'utf16le')],
  [
    'Azure',
    'TIMESTAMP,ContextTokens,GeneratedTokens\n2023-11-16 23:59:59.2500000,40,2\n2023-11-17 01:00:00.75+01:00,1200,9',
  ],
  ['BurstGPT', 'Timestamp,Model,Request tokens,Response tokens,Total tokens\n5,a,40,2,42\n6.5,a,1200,9,1209'],
  [
    'Mooncake',
    '{"timestamp": 0, "input_length": 40, "output_length": 2}\n\n{"timestamp": 1500, "input_length": 1200, "output_length": 9}',
  ],
  [
    'Qwen-Bailian',
    '{"parent_chat_id": -1, "timestamp": 0.0, "input_length": 40, "output_length": 2}\n{"parent_chat_id": 1, "timestamp": 1.5, "input_length": 1200, "output_length": 9}',
  ],
  ['Unix times', `${HEADER}1790000000,40,2\n1790000001.5,1200,9`],
])('a trace reads the same as %s', (_, content) => {
  const rows = readTrace({ name: 't', path: new Project({ t: content }).path('t') });
  expect(rows.map(({ time, promptTokens, outputTokens }) => [time - rows[0].time, promptTokens, outputTokens])).toEqual(
    [
      [0, 40, 2],
      [1.5, 1200, 9],
    ],
  );
});
