import { serialize } from 'pg-protocol';
import { expect, test } from 'vitest';
import { tapHttp } from '../../../src/probes/calls/http.ts';
import { tapPostgres } from '../../../src/probes/calls/postgres.ts';
import { tapRedis } from '../../../src/probes/calls/redis.ts';

/** Plays turns of the client and of the service a byte at a time, each one second after the last. */
function callsIn(openTap, turns, bytesAtOnce = 1) {
  const calls = [];
  const tap = openTap((call) => calls.push(call));
  for (const [index, turn] of turns.entries()) {
    const bytes = Buffer.concat([turn].flat().map((part) => Buffer.from(part)));
    for (let at = 0; at < bytes.length; at += bytesAtOnce)
      tap[index % 2 ? 'fromService' : 'fromClient'](bytes.subarray(at, at + bytesAtOnce), 1000 * index);
  }
  return calls.map(({ verb, parts, seconds, isMiss }) =>
    [verb, parts, `${seconds} s`, isMiss && 'miss'].filter(Boolean).join(' '),
  );
}

const message = (type, body = '') => Buffer.from(`${type}\0\0\0${String.fromCharCode(4 + body.length)}${body}`);
const [READY, DONE, ERROR] = [message('Z', 'I'), message('C', 'SELECT 1\0'), message('E', 'Mno\0\0')];
const STARTED = [serialize.startup({ user: 'ann' }), READY];
const run = (statement) => [serialize.bind({ statement, values: ['secret'] }), serialize.execute()];

test("PostgreSQL: each execution of a prepared statement is a call, and a pipeline's waits are not its time", () => {
  const prepare = serialize.parse({ name: 'p', text: 'SELECT $1' });
  const turns = [[prepare, ...run('p'), ...run('p'), serialize.sync()], DONE, '', [DONE, READY]];
  expect(callsIn(tapPostgres, [...STARTED, ...turns])).toEqual(['SELECT $1 1 s', 'SELECT $1 2 s']);
});

test('PostgreSQL: answers stay with their calls after an error, and after a COPY', () => {
  const failed = [
    [serialize.parse({ text: 'BAD' }), ...run(), ...run(), serialize.sync()],
    [ERROR, READY],
  ];
  const copied = [
    [serialize.parse({ text: 'COPY t FROM STDIN' }), ...run(), serialize.sync()],
    message('G', '\0\0\0'),
    [serialize.copyData(Buffer.from('secret')), serialize.copyDone(), serialize.sync()],
    [DONE, READY],
  ];
  const simple = [serialize.query('SELECT 1; SELECT 2'), DONE, '', [DONE, READY]];
  expect(callsIn(tapPostgres, [...STARTED, ...failed, ...copied, ...simple])).toEqual([
    'BAD 1 s',
    'BAD 0 s',
    'COPY t FROM STDIN 3 s',
    'SELECT $1; SELECT $2 3 s',
  ]);
});

test('PostgreSQL: TLS is refused on this machine, and elsewhere only the service may refuse it', () => {
  const answerTo = (isLocal) =>
    tapPostgres(() => {}, isLocal)
      .fromClient(serialize.requestSsl(), 0)
      ?.toString();
  expect([answerTo(true), answerTo(false)]).toEqual(['N', undefined]);
  const turns = [...STARTED, serialize.query('SELECT a'), [DONE, READY]];
  expect(callsIn(tapPostgres, [serialize.requestSsl(), 'N', ...turns])).toEqual(['SELECT a 1 s']);
  expect(() => callsIn(tapPostgres, [serialize.requestSsl(), 'S'])).toThrow();
});

const command = (text) =>
  `*${text.split(' ').length}\r\n${text
    .split(' ')
    .map((word) => `$${word.length}\r\n${word}\r\n`)
    .join('')}`;

test('Redis: a call has its first key and no other argument, and a wait for a job has no time', () => {
  const turns = [
    [command('AUTH secret'), '+OK\r\n'],
    [command('get a:1'), '$-1\r\n'],
    [command('GET a:2'), '>2\r\n+invalidate\r\n_\r\n$1\r\nb\r\n'],
    [command('EVAL secret 1 b secret'), '_\r\n'],
    [command('BRPOP jobs 0'), '*2\r\n+jobs\r\n+secret\r\n'],
    [command('secret secret'), '-ERR unknown\r\n'],
    [command('SUBSCRIBE news'), '*3\r\n+subscribe\r\n+news\r\n:1\r\n'],
  ];
  expect(callsIn(tapRedis, turns.flat())).toEqual([
    'AUTH 1 s',
    'GET a:1 1 s miss',
    'GET a:2 1 s',
    'EVAL b 1 s',
    'BRPOP jobs 0 s',
    '* 1 s',
    'SUBSCRIBE 0 s',
  ]);
});

test('HTTP: a call has no query, lasts to its last byte, and an upgrade ends the reading only if it is accepted', () => {
  const body = 'GET /inner HTTP/1.1\r\n\r\n';
  const upgrade = 'GET /b HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: other\r\n\r\n';
  const turns = [
    [`POST /a?key=secret HTTP/1.1\r\nContent-Length: ${body.length}\r\n\r\n${body}`, 'HTTP/1.1 200 OK\r\n', '', '\r\n'],
    [upgrade, 'HTTP/1.1 204 No Content\r\n\r\n'],
    [upgrade, 'HTTP/1.1 101 Switching Protocols\r\n\r\n', 'other\n', 'other\n'],
  ];
  expect(callsIn(tapHttp, turns.flat(), 16)).toEqual(['POST /a 3 s', 'GET /b 1 s', 'GET /b 0 s']);
});

test.each([tapPostgres, tapRedis, tapHttp])('the start of TLS is not read as a call', (openTap) => {
  expect(() => callsIn(openTap, ['\x16\x03\x01\x02\x00\x01\n'])).toThrow();
});
