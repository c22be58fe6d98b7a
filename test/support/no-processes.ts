// Holds the tests of `npm run test:unit` to their rule.
import childProcess from 'node:child_process';
import { syncBuiltinESMExports } from 'node:module';

function refuse() {
  throw new Error('A test in a *.unit.test.ts file must start no process. Move it to a *.test.ts file.');
}

childProcess.ChildProcess.prototype.spawn = refuse;
Object.assign(childProcess, { spawnSync: refuse, execSync: refuse, execFileSync: refuse });
syncBuiltinESMExports();
