import { expect, test } from 'vitest';
import { benchmarkOf, Project, summaryOf } from '../support/project.ts';

const NODE = `"${process.execPath}"`;
const ONCE = { warmup: 0, iterations: 1 };

async function resultOf(command, settings = {}, env = {}) {
  const project = Project.withConfig({ benchmarks: { job: { ...ONCE, command, ...settings } } });
  return { project, report: await project.run({ env }) };
}

test.each([
  'sh -c "exit 1" | wc -l',
  'echo a | sh -c "cat; exit 1" | wc -l',
  'sh -c "echo a; sleep 0.1; exit 1" | head -n 1',
  'sh -c "echo Broken pipe >&2; exit 1" | cat',
  '(false; echo a) | cat',
  'lines=$(false | wc -l)',
  'false\necho done',
  'false; echo done',
  'for n in 1 2; do test $n = 2; done',
  'set +e; false; set -e; false | cat',
  'false & true & wait',
  'false & sleep 0.3; wait',
  'false & sleep 0.3',
  'for n in 1 2; do test $n = 2 & done\nwait\necho done',
  '(false & wait)',
  ['false &', 'wait'],
  ['false\ntrue', 'true'],
  ['false && true', 'true'],
  ['set +e', 'false\ntrue'],
])('%j fails, and has no number', async (command) => {
  const { report } = await resultOf(command);
  expect(benchmarkOf(report, 'job')).toMatchObject({ error: expect.stringContaining('code 1.'), metrics: [] });
});

test.each([
  'seq 1000000 | head -n 1 > out',
  'seq 1000000 | cat | head -n 1 > out',
  'yes | head -n 1 && echo 1 > out',
  'first=$(seq 1000000 | head -n 1); echo $first > out',
  'first=`seq 1000000 | head -n 1`; echo $first > out',
  'if seq 1000000 | grep -q 1; then echo 1 > out; fi',
  'while :; do echo 1; done | head -n 1 > out',
  `${NODE} -e 'setInterval(() => process.stdout.write("1\\n"))' | head -n 1 > out`,
  'seq 1000000 > big; echo big big | xargs cat | head -n 1 > out',
  'seq 1000000 > big; find big -exec cat {} + | head -n 1 > out',
  'sleep 600 & sleep 0.1; jobs -p | xargs kill; wait; echo 1 > out',
  'sleep 0.1 & (echo 1 > out & wait); wait',
  'false & wait $! || true; wait; echo 1 > out',
  'set +e; false & wait && echo 1 > out',
  'set -u; case a in a) cat <<END > out & ;; esac\n1\nEND\nwait',
  'cat <<END | head -n 1 > out\n1\n2 | 3\nEND',
  'echo "1|2" | cut -d "|" -f 1 > out # a | b',
  'case 1 in 1|2) echo 1 | cat > out ;; esac',
  'false | cat || echo 1 > out',
  'set +e\nfalse\necho 1 > out\nfalse | cat',
  'set +e; false | cat; echo $? > out',
  'sleep 0.01 &> /dev/null; [[ a == a ]] && echo 1 > out',
  ['mkdir in; cd in; export N=1', 'yes $N | head -n 1 > ../out'],
])('%j passes, and does all its work', async (command) => {
  const { project, report } = await resultOf(command);
  expect([benchmarkOf(report, 'job').error, project.read('out')]).toEqual([undefined, '1\n']);
});

const CRASH = 'false | cat\ntouch later';
const JOB = { ...ONCE, command: 'true' };

test.each([
  ['setup', { setup: CRASH, benchmarks: { job: JOB } }],
  ['prepare', { benchmarks: { job: { ...JOB, prepare: CRASH } } }],
  ['server.run', { server: { run: CRASH }, benchmarks: { job: JOB } }],
  ["a tool's command", { benchmarks: { job: { command: `echo 'BenchmarkA 1 5 ns/op'; ${CRASH}`, format: 'go' } } }],
])('%s stops at its first failure', async (_, config) => {
  const project = Project.withConfig(config);
  expect([(await project.pacenote(['run'])).exitCode, project.has('later')]).toEqual([3, false]);
});

const DETACHED = (program) =>
  `${NODE} -e 'child_process.spawn("sh", ["-c", "${program}"], { detached: true, stdio: "ignore" }).unref()'`;

test.each(['sleep 0.3 &', 'sh -c "sleep 0.3 &"', 'sleep 0.3 & exit 0', DETACHED('sleep 0.3')])(
  'the time of `%s` includes its background work',
  async (command) => {
    const { report } = await resultOf(command, { iterations: 2 });
    expect(summaryOf(report, 'job').min).toBeGreaterThanOrEqual(0.3);
  },
);

test('background work is waited for without Perl too', async () => {
  const { report } = await resultOf('/bin/sleep 0.3 &', { env: { PATH: '/nowhere' } });
  expect([summaryOf(report, 'job').min >= 0.3, summaryOf(report, 'job', 'cpu_time')]).toEqual([true, undefined]);
});

test("background work counts in the command's CPU time and memory", async () => {
  const work = 'kept = Buffer.alloc(2e8, 1); while (process.cpuUsage().user < 2e5);';
  const { report } = await resultOf(`${NODE} -e '${work}' &`);
  expect(summaryOf(report, 'job', 'cpu_time').min).toBeGreaterThan(0.2);
  expect(summaryOf(report, 'job', 'peak_memory').min).toBeGreaterThan(2e8);
});

test.each([
  ['sh -c "sleep 0.5; echo oops >&2; exit 4" &', 'in the background exited with code 4. Its last lines:\n  oops'],
  ['sleep 600 &', 'left `sleep` running in the background for over 10 s. End the command with "wait"'],
])('`%s` fails', async (command, sentence) => {
  expect(benchmarkOf((await resultOf(command)).report, 'job').error).toContain(sentence);
});

test.each([
  'sleep 600 & sleep 0.1; kill $!',
  `sleep 600 & trap "kill $!" EXIT; sleep 0.1`,
  `[ -f started ] || { touch started; ${DETACHED('sleep 600')}; }`,
])('a helper that the command stops, or a daemon from its warm-up, is no failure: `%s`', async (command) => {
  const { report } = await resultOf(command, { warmup: 1, iterations: 2 });
  expect(benchmarkOf(report, 'job').error).toBeUndefined();
});

test('a failure after the reader has closed says so, with the way out', async () => {
  const { report } = await resultOf('sh -c "echo a; sleep 0.3; exit 1" | head -n 1');
  expect(benchmarkOf(report, 'job').error).toContain('after its reader had closed the pipe');
});
