import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { runAgainst } from '../../support/llm.ts';
import { llmServer, NATURAL_LENGTH } from '../../support/llm-servers.ts';
import { Project } from '../../support/project.ts';
import { HEADER } from './trace-file.ts';

const MOONCAKE = 'timestamp,input_length,output_length\n';
const TRACE = `${HEADER}100,40,2\n101,50,9\n101,60,4\n104,70,3\n`;

async function replay(trace, llm = {}, settings = {}, kind = 'vllm') {
  const server = await llmServer(kind, { tokenMs: 0 });
  const benchmarks = { a: { llm: { trace: 't.csv', speed: 20, ...llm }, ...settings } };
  const { of, project } = await runAgainst(server, benchmarks, { files: { 't.csv': trace }, iterations: undefined });
  const sizes = server.jobs.map(({ usage }) => `${usage.prompt_tokens}/${usage.completion_tokens}`).sort();
  return { ...of('a'), sizes, project };
}

test.each([
  ['its own columns', TRACE, undefined],
  ['seconds under the columns of Mooncake', TRACE.replace(HEADER, MOONCAKE), 's'],
  ['microseconds', TRACE.replace(/^\d+/gm, '$&000000'), 'us'],
])('with %s, each request has its own sizes, and is due at its own time', async (_, trace, unit) => {
  const { sizes, has, project } = await replay(trace, { 'time-unit': unit }, { warmup: 1 });
  expect(sizes).toEqual(['40/2', '40/2', '50/9', '60/4', '70/3']);
  expect(has.dropped.p50).toBe(0);
  const rows = parse(project.read('pacenote-results/samples.csv'), { columns: true });
  const starts = rows
    .filter(({ metric }) => metric === 'prompt_tokens')
    .map(({ value, start }) => [value, Number(start)]);
  expect(Object.fromEntries(starts)).toEqual({ 40: 0, 50: 0.05, 60: 0.05, 70: 0.2 });
});

test.each([
  [{ duration: '100ms' }, 3, 0],
  [{ iterations: 2 }, 2, 0],
  [{ iterations: 9 }, 4, 0],
  [{ budget: '100ms' }, 3, 1],
])('with %j, %i requests are sent and %i dropped', async (settings, sent, dropped) => {
  const { has } = await replay(TRACE, {}, settings);
  expect([has.latency.n, has.dropped.p50]).toEqual([sent, dropped]);
});

test('"max-output-tokens" makes caps of the lengths, which Ollama needs', async () => {
  expect((await replay(TRACE, {}, {}, 'ollama')).error).toMatch(/the trace's output length.*"max-output-tokens"/);
  const { has } = await replay(TRACE, { 'max-output-tokens': 8 }, {}, 'ollama');
  expect(has).toMatchObject({ total_output_tokens: { p50: 9 + NATURAL_LENGTH }, total_prompt_tokens: { p50: 220 } });
});

test('requests that cannot be sent as they were are named', async () => {
  const trace = `${HEADER}0,40,0\n0,2,1\n0,600,1\n0,40,1\n`;
  expect(await replay(trace)).toMatchObject({ sizes: [], error: expect.stringContaining('line 4 of the trace') });
  const { sizes, said } = await replay(trace, { 'max-prompt-tokens': 500 });
  expect(sizes).toEqual(['40/1', '7/1']);
  expect(said).toMatch(/Left out of the trace: 2 of 4 requests[\s\S]*1 prompt of the trace got more tokens/);
});

test.each([
  ['when,in,out\n0,1,1', 'no header with the three columns'],
  [HEADER, 'it holds no request'],
  [`${HEADER}0,40,0`, 'Nothing is left of the trace'],
  [`${HEADER}0,40,2\n\n01/02/2024 10:00,40,2`, 'line 4 has "01/02/2024 10:00" under "time"'],
  [`${HEADER}0,1,200,2`, 'line 2 has more cells than the header'],
  ['time;prompt_tokens;output_tokens\n0;1.000;2', 'line 2 has "1.000" under "prompt_tokens"'],
  [`${HEADER}0,40`, 'line 2 has "" under "output_tokens"'],
  ['{"time": 0, "prompt_tokens": 4}', 'line 1 lacks one of the three fields'],
  [`${MOONCAKE}0,40,2\n0.412,40,2`, 'but they have fractions, as seconds do. Set "time-unit"'],
  [`${MOONCAKE}0,40,2\n1,40,2\n4,40,2`, 'as close together as seconds would be. Set "time-unit"'],
  [`${MOONCAKE}1790000000,40,2\n1790000060,40,2`, 'Unix times in seconds. Set "time-unit"'],
  [`${HEADER}1790000000000,40,2\n1790000000500,40,2`, 'Unix times in milliseconds. Set "time-unit"'],
  ['{"time": 0', 'line 1 is not valid JSON'],
])('the trace %j is refused before anything starts', async (content, message) => {
  const config = { server: { run: 'touch started' }, benchmarks: { a: { llm: { trace: 't.csv' } } } };
  const project = Project.withConfig(config, { 't.csv': content });
  const { exitCode, stderr } = await project.pacenote(['run']);
  expect(stderr).toContain(message);
  expect([exitCode, project.has('started')]).toEqual([2, false]);
});
