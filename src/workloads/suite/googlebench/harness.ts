import { ProcessScope } from '../../../system/process/scope.ts';
import type { Harness } from '../harness.ts';
import { casesOf, dialectOf } from './cases.ts';
import { callIn, objectionTo } from './flags.ts';
import type { Program } from './program.ts';
import { GoogleSuite } from './suite.ts';

/** The user's `setup` has built the program, so it is only listed here. */
export const googlebench: Harness = {
  name: 'googlebench',
  formats: ['googlebench'],
  budgetPerCase: 2,
  marks: {
    begin: ['benchmark::State::StartKeepRunning()', 'benchmark::State::ResumeTiming()'],
    end: ['benchmark::State::FinishKeepRunning()', 'benchmark::State::PauseTiming()'],
    reset: ['benchmark::State::StartKeepRunning()'],
  },
  callIn,
  objectionTo,
  async build({ program: text = '', args }, place, folder) {
    const program: Program = { text, args, folder };
    const scope = new ProcessScope(place);
    try {
      const dialect = await dialectOf(program, scope, place);
      return new GoogleSuite(program, dialect, await casesOf(program, dialect, scope, place), place.cwd);
    } finally {
      await scope.close();
    }
  },
};
