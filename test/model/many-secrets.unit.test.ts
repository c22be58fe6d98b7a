import { expect, test } from 'vitest';
import { Secrets } from '../../src/model/secrets.ts';

const numbered = (prefix, count) => Array.from({ length: count }, (_, at) => `${prefix}${at} it's <${at}>`);

test.each([
  ['a data file', 20_000, (secrets, value) => secrets.addOneOfMany(value, true)],
  ['a config', 300, (secrets, value) => secrets.add(value)],
])('each of the many secrets of %s is masked in its usual spellings, and nothing else is', (_, count, add) => {
  const secrets = new Secrets();
  const values = numbered('word', count);
  for (const value of values) add(secrets, value);
  const spellings = values.flatMap((value) => [
    value,
    encodeURIComponent(value),
    new URLSearchParams({ v: value }).toString().slice(2),
    value.replace('<', '&lt;').replace('>', '&gt;'),
  ]);
  expect(new Set(secrets.scrub(spellings.join('\n')).split('\n'))).toEqual(new Set(['***']));
  const others = values.map((value) => value.replace('it', 'IT').replace('s <', 'S <')).join('\n');
  expect(secrets.scrub(others)).toBe(others);
});

test('a secret without letters or digits is masked too', () => {
  const secrets = new Secrets({ DB_PASSWORD: '!é?ü+ß' });
  expect(secrets.scrub(`a ${encodeURIComponent('!é?ü+ß')} b`)).toBe('a *** b');
});
