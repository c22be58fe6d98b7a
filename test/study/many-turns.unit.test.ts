import { expect, test } from 'vitest';
import { Recording } from '../../src/recording/recording.ts';
import { ManyTurns } from '../../src/study/methods/in-turn/many-turns.ts';
import { Spoilage, spoiltIn } from '../../src/study/spoilage.ts';

/** A launch takes a minute, and a turn a second. */
async function launchWhere(isSpoilt) {
  let now = 0;
  const trial = {
    plan: { hasFewLaunches: true },
    benchmark: { budget: 1000 },
    sides: ['head'],
    isComparing: true,
    study: { now: () => now },
    spoilage: new Spoilage(1000),
    costlySeconds: 60,
  };
  const takeOne = async () =>
    new Map([
      ['head', [Object.assign(new Recording('a'), { spoiltBecause: isSpoilt(now++) ? 'of heat' : undefined })]],
    ]);
  const block = await new ManyTurns(trial).take(new Map([['head', {}]]), takeOne);
  return { turns: spoiltIn(block) ? 'spoilt' : block.get('head').length, now, note: trial.spoilage.notes[0]?.text };
}

test('a costly launch waits out a disturbance that is shorter than a launch, and says so', async () => {
  const { turns, note } = await launchWhere((second) => second >= 1 && second < 31);
  expect([turns, note]).toEqual([10, '30 blocks were thrown away and measured again, because of heat.']);
});

test('a disturbance that lasts costs the launch only if it has too few good turns', async () => {
  expect(await launchWhere((second) => second >= 4)).toMatchObject({ turns: 4, now: 64 });
  expect(await launchWhere((second) => second >= 2)).toMatchObject({ turns: 'spoilt', now: 62 });
});
