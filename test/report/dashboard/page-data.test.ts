import { expect, test } from 'vitest';
import { commitAt, levels, projectWith, runsOf } from '../../support/trends.ts';

test('a step that noise moved is dated by the commit of its group', async () => {
  const step = (seed) =>
    levels(
      [
        [30, 1],
        [20, 1.3],
      ],
      seed,
    );
  const blurred = step(3).with(29, 1.145);
  const project = await projectWith(runsOf({ a: step(1), b: step(2), blurred }));
  const { changes } = await project.trend();
  expect(changes.find(({ benchmark }) => benchmark === 'blurred').commit).toBe(commitAt(29));
  await project.pacenote(['dashboard', '--out', 'index.html']);
  const { groups } = JSON.parse(/id="index">(.*?)<\/script>/.exec(project.read('index.html'))[1]);
  expect(groups.map((group) => group.map(({ first }) => first))).toEqual([[30, 30, 30]]);
});

test('`trend` too dates a drift from its start, and gives its bisect command', async () => {
  const creep = levels([
    [40, 1],
    [50, (index) => 1.01 ** index],
  ]);
  const { stdout } = await (await projectWith(runsOf({ creep }))).pacenote(['trend']);
  expect(stdout).toMatch(
    /^2025-02-(0[5-9]|1[0-5]) to 2025-03-\d\d drift from .*\n.*\n {2}pacenote bisect \w{40} \w{40} /,
  );
});

test('a series keeps its own repository when another project shares its suite', async () => {
  const step = Array.from({ length: 40 }, (_, index) => (index < 20 ? 1 : 2));
  const other = runsOf({ other: [...Array(40), 1] }, () => ({ repository: 'https://github.com/acme/other' }));
  const { changes } = await (await projectWith([...runsOf({ own: step }), ...other.slice(40)])).trend();
  expect(changes).toMatchObject([{ repository: 'https://github.com/acme/shop' }]);
});
