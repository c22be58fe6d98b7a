import { expect, test } from 'vitest';
import { readDataset } from '../../../src/workloads/llm/dataset-file.ts';
import { Project } from '../../support/project.ts';

const TOPICS = ['moss', 'tides'];
const chats = TOPICS.map((topic) => [
  { role: 'system', content: 'Be brief' },
  { role: 'user', content: topic },
  { role: 'assistant', content: 'Gladly' },
  { role: 'user', content: 'Shorter' },
]);
const records = chats.map((messages) => ({ messages }));
const json = (values, indent, joint = '\n') => values.map((value) => JSON.stringify(value, null, indent)).join(joint);

async function read(name, content) {
  const prompts = await readDataset({ name, path: new Project({ [name]: content }).path(name) }, 2);
  return prompts.toSorted((a, b) => a.text.localeCompare(b.text));
}

test.each([
  ['a list of messages on each line', json(chats)],
  ['the same, after a long first line', json(chats).replace('Gladly', 'Gladly'.repeat(20_000))],
  ['lists of messages, indented', json(chats, 2)],
  ['a list of such lists', json([chats])],
  ['a list of such lists, indented', json([chats], 2)],
  ['records that are indented, as jq writes them', json(records, 2)],
  ['records with nothing between them', json(records, 0, '')],
  ['two lists, one after the other', json([[records[0]], [records[1]]], 2)],
  ['a list under "data"', json([{ version: 1, data: records }], 2)],
  ['messages under "prompt"', json(chats.map((prompt) => ({ prompt })))],
  ['two files from Windows, joined', records.map((record) => `\uFEFF${json([record])}\r\n`).join('')],
])('a dataset is read from %s', async (_, content) => {
  const expected = TOPICS.map((text) => ({ system: 'Be brief', text, later: ['Shorter'] }));
  for (const name of ['d.json', 'd.jsonl']) expect(await read(name, content)).toEqual(expected);
});

test.each([
  [json([{ rows: 5 }], 2), 'holds no prompt'],
  [json([[1, 2], null]), 'holds no prompt'],
  [json(chats, 2).slice(0, -9), 'it ends inside record 2'],
])('the dataset %j is refused for what it lacks', async (content, message) => {
  await expect(read('d.json', content)).rejects.toThrow(message);
});
