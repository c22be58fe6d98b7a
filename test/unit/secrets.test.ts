import { expect, test } from 'vitest';
import { maskSecretShapes, Secrets } from '../../src/model/secrets.ts';

test.each([
  ['serve --api-key abc --port 80', 'serve --api-key *** --port 80'],
  ['serve --hf-token="a b" -x', 'serve --hf-token="***" -x'],
  ['HF_TOKEN=abc THREADS=4 serve', 'HF_TOKEN=*** THREADS=4 serve'],
  ['docker run -e apiKey=abc image', 'docker run -e apiKey=*** image'],
  ['serve --set=password=abc', 'serve --set=password=***'],
  ["curl -H 'Authorization: Basic abc' -H 'Accept: text'", "curl -H 'Authorization: Basic ***' -H 'Accept: text'"],
  ['curl -u ada:abc http://ada:abc@host/?key=abc&q=1', 'curl -u ada:*** http://ada:***@host/?key=***&q=1'],
  ['curl -sSu ada:abc -uada:abc http://ada:a@bc@host/a@b', 'curl -sSu ada:*** -uada:*** http://ada:***@host/a@b'],
  ['curl -u cn=ada:abc --user=cn=ada:abc', 'curl -u cn=ada:*** --user=cn=ada:***'],
  ['{"password": "abc", "user": "ada"}', '{"password": "***", "user": "ada"}'],
])('%s loses its secrets', (text, masked) => {
  expect(maskSecretShapes(text)).toBe(masked);
});

test.each([
  'serve --max-tokens 64 --tokenizer gpt2 --api-key-file k.txt',
  'serve --api-key $KEY',
  'serve --no-auth --port 80',
  'sort --keys a --monkey b',
  'bench -gpu cuda:0 -url=host:80 -u http://host:80',
])('%s is kept', (text) => {
  expect(maskSecretShapes(text)).toBe(text);
});

test.each([
  ['curl -u ada:pass%20word http://host', 'ada:pass%20word'],
  ['http://ada:pass%20word@host', 'ada:pass word'],
  ['http://a-token-as-the-user-name@host', 'a-token-as-the-user-name:'],
])('the login in %s is known as Basic authentication too', (text, login) => {
  const secrets = new Secrets();
  secrets.addFrom(text);
  expect(secrets.scrub(`Basic ${btoa(login)}`)).toBe('Basic ***');
});

test('the password in an inherited URL is known by itself, whatever the variable is called', () => {
  const secrets = new Secrets({ MY_DSN: 'postgres://u:first-one@h/db', MY_URL: 'postgres://u:second-one@h/db' });
  expect(secrets.scrub('first-one second-one')).toBe('*** ***');
});
