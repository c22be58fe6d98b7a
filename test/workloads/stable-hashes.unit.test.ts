import { expect, test } from 'vitest';
import { kindOf } from '../../src/workloads/kinds.ts';
import { Project, readConfig } from '../support/project.ts';

const headers = { 'X-Secretkey': 'a', 'X-Api-Keys': 'b', 'X-File-Token': 'c', Authorization: 'Bearer d' };
const json = { password2: 'a', webhook_url: 'b', password: 'c', dsn2: 'root:d@tcp(db)/shop' };
const request = { path: '/?secretkey=a&api_keys=b&token=c', method: 'POST', headers, body: json };

// The hashes are those that 78c3c60 gave, whose rules for secrets were narrower.
test.each([
  [
    'a command',
    { command: `DB_PASSWORD2=a run --secretkey b --token c 'UID=d;PWD=e' ghp_${'f'.repeat(36)}` },
    '7be646f343b7',
  ],
  ['a request', { http: request }, 'bdff34bcb543'],
  ['a scenario', { steps: { call: { http: request } } }, 'd6e0198be462'],
  ['an LLM', { llm: { model: 'm', headers, 'extra-body': { ...json, nested: json } } }, '0c64e8c922f8'],
])('%s that holds secrets keeps its hash', (_, entry, hash) => {
  const project = Project.withConfig({ server: { url: 'http://127.0.0.1:1' }, benchmarks: { a: entry } });
  const [benchmark] = readConfig(project.path('pacenote.yml')).benchmarks;
  expect(kindOf(benchmark).workloadId(benchmark)).toBe(hash);
});
