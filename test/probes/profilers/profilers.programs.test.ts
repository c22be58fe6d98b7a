import { execaSync } from 'execa';
import { describe, expect, test } from 'vitest';
import { baseFiles, headFiles, SUBJECTS } from '../../../bench/profile/subjects.ts';
import { pathWith } from '../../support/programs.ts';
import { Project } from '../../support/project.ts';

const env = { ...pathWith('go', 'py-spy'), GOTOOLCHAIN: 'local', GOPROXY: 'off', CGO_ENABLED: '0' };
const ONCE = { warmup: 0, iterations: 1 };
/** Installing perf does not make a kernel or a container allow it. */
const isPerfForbidden = /paranoid|permission|not permitted/i.test(
  execaSync('perf', ['stat', '--event', 'cpu-clock:u', 'true'], { reject: false }).stderr ?? '',
);

/** The project of a subject in which `step7` does 21 times the work of each other function. */
function lopsided(name, config) {
  const subject = SUBJECTS[name];
  const project = new Project(baseFiles(subject)).write(config ? { 'pacenote.yml': config } : {});
  const base = project.commit();
  project.commit(headFiles(subject, 7, 21));
  const line =
    project
      .read(subject.source)
      .split('\n')
      .findIndex((text) => text.includes('step7(')) + 1;
  return { project, base, place: { file: subject.source, line } };
}

async function profileOf(project, options) {
  const { profiles, notes } = await project.run({ profile: true, env, ...options });
  expect(profiles, notes.join('\n')).toHaveLength(1);
  return profiles[0];
}

/** The share of the time that is spent under these functions. A sample whose stack is cut short may slip through. */
function shareUnder(project, pattern) {
  const { shared, profiles } = project.json('pacenote-results/profile.speedscope.json');
  const [{ samples, weights, endValue }] = profiles;
  const isUnder = (at) => samples[at].some((index) => pattern.test(shared.frames[index].name));
  return weights.reduce((sum, weight, at) => sum + (isUnder(at) ? weight : 0), 0) / endValue;
}

describe.skipIf(isPerfForbidden).each([
  ["the machine's perf", env],
  ['a newer perf, which prints addresses in memory', { ...env, ...pathWith('new-perf', 'go') }],
])('%s', (_, env) => {
  const loop = (name, factor) =>
    `static unsigned ${name}(unsigned x) {\n  for (unsigned i = 0; i < 30000000; i++) x = (x ^ (x >> 7)) * ${factor}u + i;\n  return x;\n}\n`;

  test.each(['-pie -fPIE', '-no-pie'])(
    'finds the lines of a C program built with %s, and of its library',
    async (flags) => {
      const setup = `gcc -O2 -g -shared -fPIC -o libmix.so mix.c && gcc -O2 -g ${flags} -o work work.c -L. -lmix -Wl,-rpath,"$PWD"`;
      const project = Project.withConfig(
        { setup, benchmarks: { work: { command: './work', ...ONCE } } },
        {
          'mix.c': `\n${loop('stir', 1000003)}unsigned mix(unsigned x) { return stir(x); }\n`,
          'work.c': `unsigned mix(unsigned);\n\n${loop('fold', 1000005)}int main(int count, char **words) { return mix(fold(count)) == 1; }\n`,
        },
      );
      const { functions } = await profileOf(project, { env });
      expect(
        functions
          .filter(({ line }) => line)
          .slice(0, 2)
          .map(({ name, file, line }) => `${name} ${file}:${line}`)
          .sort(),
      ).toEqual(['fold work.c:3', 'stir mix.c:2']);
    },
  );

  test('names the vDSO alike in every run', async () => {
    const source = '#include <time.h>\nint main(void) { for (int i = 0; i < 30000000; i++) time(0); }\n';
    const config = { setup: 'gcc -O2 -g -o work work.c', benchmarks: { work: { command: './work', ...ONCE } } };
    const project = Project.withConfig(config, { 'work.c': source });
    await profileOf(project, { env });
    expect(project.read('pacenote-results/profile.speedscope.json')).not.toContain('perf-vdso');
  });

  test('names a C function that was inlined', async () => {
    const { project, base, place } = lopsided('c');
    const { profiler, functions } = await profileOf(project, { against: base, budget: '10m', env });
    expect([profiler, functions[0]]).toMatchObject([
      'perf',
      { name: 'step7', ...place, touched: true, standsOut: true },
    ]);
  });

  test('says what a program without debug information lacks', async () => {
    const config = { setup: 'gcc -O2 -o work work.c', benchmarks: { work: { command: './work', ...ONCE } } };
    const { functions, notes } = await profileOf(lopsided('c', config).project, { env });
    expect([functions[0], notes]).toMatchObject([{ name: 'main', file: 'work' }, [expect.stringContaining('`-g`')]]);
  });

  test('profiles `go test -bench`, and leaves out the compiler and the tests', async () => {
    const command = 'go test -bench . -benchtime 100ms -vet off';
    const { project, place } = lopsided('go', { benchmarks: { work: { command, format: 'go' } } });
    // The table makes the program so large that an address in memory is also an offset in its file.
    const other = `package work
import "testing"
var table = [8 << 20]byte{1}
func TestOther(t *testing.T) {
  for i := 0; i < 200; i++ { sink = work(sink) + uint32(table[sink%4096]) }
}
`;
    project.write({ 'other_test.go': other });
    const { profiler, per, functions } = await profileOf(project, { env });
    expect([profiler, per, functions[0]]).toMatchObject([
      'perf',
      'operation',
      { name: 'example.com/work.step7', ...place },
    ]);
    expect(project.read('pacenote-results/profile.speedscope.json')).not.toContain('cmd/link');
    expect(shareUnder(project, /TestOther|tRunner/)).toBeLessThan(0.05);
  });

  test('attaches to a server', async () => {
    const server = `#include <arpa/inet.h>
#include <stdlib.h>
#include <unistd.h>
static volatile unsigned sink;
static void starting(void) { for (int i = 0; i < 20000000; i++) sink += i; }
static void serving(void) { for (int i = 0; i < 5000000; i++) sink ^= i; }
int main(void) {
  struct sockaddr_in address = {AF_INET, htons(atoi(getenv("PORT"))), {htonl(INADDR_LOOPBACK)}};
  int listener = socket(AF_INET, SOCK_STREAM, 0);
  char request[4096], answer[] = "HTTP/1.1 200 OK\\r\\ncontent-length: 0\\r\\n\\r\\n";
  starting();
  if (bind(listener, (struct sockaddr *)&address, sizeof address) || listen(listener, 8)) return 1;
  for (int client; (client = accept(listener, 0, 0)) >= 0; close(client))
    while (read(client, request, sizeof request) > 0) {
      serving();
      send(client, answer, sizeof answer - 1, MSG_NOSIGNAL);
    }
}
`;
    const config = { setup: 'gcc -O1 -g -o server server.c', server: { run: './server' } };
    const project = Project.withConfig(
      { ...config, benchmarks: { home: { http: '/', ...ONCE } } },
      { 'server.c': server },
    );
    const { profiler, per, functions } = await profileOf(project, { env });
    expect([profiler, per, functions[0]]).toMatchObject(['perf', 'request', { name: 'serving', line: 6 }]);
    expect(project.read('pacenote-results/profile.speedscope.json')).not.toContain('starting');
  });
});

test("reads the pprof of Go's own profiler", async () => {
  const command = './work -test.bench . -test.benchtime 200ms';
  const profiler = { file: 'cpu.pprof', command: `${command} -test.cpuprofile cpu.pprof` };
  const config = { setup: 'go test -c -vet off -o work', benchmarks: { work: { command, format: 'go', profiler } } };
  const { project, place } = lopsided('go', config);
  expect((await profileOf(project)).functions[0]).toMatchObject({ name: 'example.com/work.step7', ...place });
});

test('py-spy profiles a Python script', async () => {
  const { project, place } = lopsided('python');
  const { profiler, functions } = await profileOf(project);
  expect([profiler, functions[0]]).toMatchObject(['py-spy', { name: 'step7', ...place }]);
});

test("of pytest-benchmark, only the timed calls count, and not the timer's calibration or the test's set-up", async () => {
  const source = `import time
def spin(count):
    x = 0
    for i in range(count): x += i
def prepare():
    spin(2000000)
    time.sleep(1)
spent = []
def measured():
    before = time.process_time()
    spin(200000)
    spent.append(time.process_time() - before)
def test_a(benchmark):
    prepare()
    benchmark(measured)
    with open('least', 'w') as file: file.write(str(min(spent)))
`;
  const command = '/usr/bin/python3 -m pytest --benchmark-max-time=0.3 --benchmark-json=out.json';
  const benchmarks = { a: { command, 'result-file': 'out.json', iterations: 1 } };
  const project = Project.withConfig({ benchmarks }, { 'test_a.py': source });
  const { functions } = await profileOf(project);
  expect(functions[0].name).toBe('spin');
  // The wait in the set-up, taken for the operation's, would leave it an eighth of its CPU time.
  expect(functions[0].head).toBeGreaterThan(Number(project.read('least')) / 4);
  expect(shareUnder(project, /^(prepare|compute_timer_precision)$/)).toBeLessThan(0.05);
});

test("py-spy attaches to a Python server, and Node's profiler is kept out of its helper", async () => {
  const server = `import http.server, os
def serving():
    x = 0
    for i in range(200000): x += i
class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        serving()
        self.send_response(200)
        self.send_header('content-length', '0')
        self.end_headers()
http.server.HTTPServer(('127.0.0.1', int(os.environ['PORT'])), Handler).serve_forever()
`;
  const run = `node -p '"NODE_OPTIONS" in process.env ? "preloaded" : "plain"' >> launches; /usr/bin/python3 app.py`;
  const config = { server: { run }, benchmarks: { home: { http: '/', ...ONCE } } };
  const project = Project.withConfig(config, { 'app.py': server });
  const { profiler, functions } = await profileOf(project);
  // The launch that chooses the profiler is repeated, so all three repeats are plain.
  expect(project.read('launches')).toBe('plain\npreloaded\nplain\nplain\nplain\n');
  expect(profiler).toBe('py-spy');
  expect(functions).toContainEqual(expect.objectContaining({ name: 'serving', file: 'app.py', line: 2 }));
});

test("Node's profiler reaches a server behind `npm start`, and leaves npm out", async () => {
  const files = { ...baseFiles(SUBJECTS.server), 'package.json': { scripts: { start: 'node server.js' } } };
  const config = { server: { run: 'npm start' }, benchmarks: { home: { http: '/', ...ONCE } } };
  const project = new Project(files).write({ 'pacenote.yml': config });
  const { functions } = await profileOf(project, { env: { ...env, npm_config_update_notifier: 'false' } });
  expect(functions).toContainEqual(
    expect.objectContaining({ name: expect.stringMatching(/^step/), file: 'server.js' }),
  );
  expect(project.read('pacenote-results/profile.speedscope.json')).not.toContain('npm');
});

test("py-spy gives a request all of its CPU time, though each of the server's workers has only a few", async () => {
  const server = `import http.server, os, time
class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        end = time.process_time() + 0.007
        while time.process_time() < end: sum(range(1000))
        time.sleep(0.04)
        self.send_response(200)
        self.send_header('content-length', '0')
        self.end_headers()
server = http.server.HTTPServer(('127.0.0.1', int(os.environ['PORT'])), Handler)
for _ in range(5):
    if os.fork() == 0: break
else: print('forked', flush=True)
while True: server.process_request(*server.get_request())
`;
  const launch = { run: '/usr/bin/python3 app.py', ready: { log: 'forked' } };
  const config = { server: launch, benchmarks: { home: { http: '/', ...ONCE } } };
  const project = Project.withConfig(config, { 'app.py': server });
  const { all } = await project.pacenote(['run', '--profile'], env);
  expect(Number(/Each request takes ([\d.]+) ms/.exec(all)?.[1]), all).toBeGreaterThanOrEqual(7);
});
