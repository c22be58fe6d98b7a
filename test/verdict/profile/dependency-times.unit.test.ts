import { expect, test } from 'vitest';
import { dependencyTimes } from '../../../src/verdict/profile/dependency-times.ts';

const MAIN = { name: 'main', file: 'main.js', isOwn: true };

/** The stack's time doubles, and the rest stays. */
function holders(ecosystem, names, ...frames) {
  const side = (amount) =>
    [0, 1, 2, 3, 4, 5].map((pair) => [
      { frames: [MAIN], amount: 1 },
      { frames: [MAIN, ...frames], amount: amount * (1 + pair / 100) },
    ]);
  const changes = names.map((name) => ({ name, ecosystem, base: ['1'], head: ['2'] }));
  return dependencyTimes({ base: side(1), head: side(2) }, changes).map(({ name }) => name);
}

test.each([
  ['npm', ['@shop/ui', '@shop/ui-kit'], '@shop/ui/index.js', 'draw'],
  ['cargo', ['serde', 'serde-json'], 'serde-1.0.1/src/de.rs', 'visit'],
  ['cargo', ['regex-syntax', 'regex'], '', '<regex_syntax::Parser as core::Clone>::clone'],
  ['go', ['a.org/Big/toml', 'a.org/Big'], 'a.org/!big/toml@v1.2.0/lex.go', 'lex'],
  ['go', ['gopkg.in/yaml.v3'], '', 'gopkg.in/yaml%2ev3.(*parser).parse'],
  ['python', ['pyyaml', 'yaml-env'], 'yaml/scanner.py', 'scan'],
  ['python', ['typing-extensions'], 'typing_extensions.py', 'check'],
])('in %s, the first of %j holds %s %s', (ecosystem, names, file, name) => {
  expect(holders(ecosystem, names, { file, name }, { file: '', name: 'memcpy' })).toEqual([names[0]]);
});

test("a package answers neither for the repository's code, nor for its own next major version in Go", () => {
  const handler = { name: 'handle', file: 'express/routes.js', isOwn: true };
  expect(holders('npm', ['express'], { name: 'next', file: 'express/router.js' }, handler)).toEqual([]);
  expect(holders('go', ['a.org/x'], { name: 'a.org/x/v2.Run', file: 'a.org/x/v2@v2.0.0/x.go' })).toEqual([]);
});
