import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patternOf } from '../../../src/probes/calls/patterns.ts';
import { redirected } from '../../../src/probes/calls/redirect.ts';
import { statementOf } from '../../../src/probes/calls/statement.ts';

test.each([
  ["SELECT a1\n  FROM t WHERE b = 'it''s' AND c > -1.5e-3;", 'SELECT a1 FROM t WHERE b = $1 AND c > $2'],
  [String.raw`SELECT E'a\'b', 'c\', x'1f', U&'d', 0x1F, true`, 'SELECT $1, $2, $3, $4, $5, $6'],
  ["SELECT $$it's$$, $t$a $$ b$t$, a$1", 'SELECT $1, $2, a$1'],
  ["/* user=ann /* it's */ bob */ SELECT \"it's\" -- carl's\u2028dora", 'SELECT "*"'],
  ['SELECT "a"."b" AS "a->c.d" FROM "ann@example.com"', 'SELECT "a"."b" AS "a->c.d" FROM "*"'],
  [`SELECT "a FROM t WHERE b = 'ann'`, 'SELECT "*"'],
  ['SET LOCAL ROLE ann; SET SESSION AUTHORIZATION "bob"', 'SET LOCAL ROLE $1; SET SESSION AUTHORIZATION $2'],
  ["LISTEN ann; NOTIFY ann, 'hi'; SET role TO ann", 'LISTEN $1; NOTIFY $2, $3; SET role TO $4'],
  ['UPDATE t SET role = a', 'UPDATE t SET role = a'],
  ['SELECT 1 FROM t WHERE a IN ($1, $2, $3) LIMIT $4', 'SELECT $1 FROM t WHERE a IN (…) LIMIT $2'],
  ['SELECT a FROM t WHERE a IN (SELECT b FROM u)', 'SELECT a FROM t WHERE a IN (SELECT b FROM u)'],
  ["INSERT INTO t VALUES (1, now()), ('a)', NULL) RETURNING id", 'INSERT INTO t VALUES (…) RETURNING id'],
  ['SET app.user TO ann; UPDATE t SET a = b', 'SET app.user TO $1; UPDATE t SET a = b'],
  ['RELEASE SAVEPOINT "s14_x1"', 'RELEASE SAVEPOINT $1'],
  ['FETCH 10 FROM curs_14022', 'FETCH $1 FROM curs_*'],
  ["ALTER ROLE a PASSWORD 'never closed", 'ALTER ROLE a PASSWORD $1'],
])('the statement %j is named %j', (sql, name) => {
  expect(statementOf(sql)).toBe(name);
});

test('no text in a string shows, in any way of quoting it', () => {
  const texts = fc
    .array(fc.constantFrom("'", '\\', '"', '$', '--', '/*', '*/', '\n', 'ann', ' '))
    .map((a) => a.join(''));
  fc.assert(
    fc.property(texts, (text) => {
      const [doubled, escaped] = [text.replaceAll("'", "''"), text.replace(/['\\]/g, '\\$&')];
      expect(statementOf(`f('${doubled}', E'${escaped}', $q$${text}$q$)`)).toBe('f($1, $2, $3)');
      expect(statementOf(`f('${escaped}')`, true)).toBe('f($1)');
    }),
  );
});

test.each([
  ['user:ann:cart', 'user:*:cart'],
  ['user:ann@example.com', 'user:*'],
  ['user_17', 'user_*'],
  ['{user:17}:cart', '{user:*}:cart'],
  ['user:c2Vj/cmV0/ab+==', 'user:*'],
  ['/v2/user/0b9e-user-77aa/cart', '/v2/user/*/cart'],
])('%s has the pattern %s', (parts, pattern) => {
  expect(patternOf({ verb: 'GET', parts }, new Set(['user', 'cart', 'v2']))).toBe(`GET ${pattern}`);
});

test("only the clear URLs of a service's address lead to its relay", () => {
  const kept = { OTHER: 'postgres://localhost:5433/a', TLS: 'rediss://localhost:5432', TEXT: 'at localhost:5432' };
  const relays = [{ address: { host: '127.0.0.1', port: 5432 }, port: 9 }];
  expect(redirected({ ...kept, URL: 'postgres://a:p$1@localhost/b?c=d' }, relays)).toEqual({
    ...kept,
    URL: 'postgres://a:p$1@127.0.0.1:9/b?c=d',
  });
});
