// A small backend of three programs, for the tests of services. Files in the side's checkout say how much each does.
const NODE = `"${process.execPath}"`;

const COMMON = `const fs = require('node:fs'), http = require('node:http');
const setting = (name) => (fs.existsSync(name) ? fs.readFileSync(name, 'utf8') : '0');
const log = (file, line) => fs.appendFileSync(process.env.PACENOTE_ROOT + '/' + file, line + '\\n');
const used = () => { const { user, system } = process.cpuUsage(); return (user + system) / 1000; };
log('pids', process.pid);
`;

export const SYSTEM_FILES = {
  // A queue in memory: /push adds a job, and /pop waits for one.
  'queue.cjs': `${COMMON}
const waiting = [];
let jobs = 0;
http.createServer((request, response) => {
  if (request.url === '/push') jobs++;
  if (request.url === '/pop') waiting.push(response);
  else response.end(String(jobs));
  for (; jobs > 0 && waiting.length > 0; jobs--) waiting.shift().end();
}).listen(process.env.PORT, '127.0.0.1', () => console.log('queue is open'));`,
  'worker.cjs': `${COMMON}
const work = setting('work-ms');
function hashJob() {
  for (const until = used() + Number(work); used() < until; ) for (let i = 0; i < 1e5; i++);
}
const next = () => http.get({ port: process.env.QUEUE_PORT, host: '127.0.0.1', path: '/pop' }, (response) => {
  if (work === 'crash') throw new Error('cannot read the job');
  hashJob();
  log('events', process.env.PACENOTE_SIDE + ' job');
  response.resume().on('end', next);
}).on('error', () => setTimeout(next, 20));
next();
console.log('working');`,
  'api.cjs': `${COMMON}
http.createServer((request, response) => {
  log('events', process.env.PACENOTE_SIDE + ' request');
  http.get({ port: process.env.QUEUE_PORT, host: '127.0.0.1', path: '/push' }, (pushed) => pushed.pipe(response));
}).listen(process.env.PORT, '127.0.0.1');`,
  '.gitignore': 'pids\nevents\nlog\n',
};

export const SYSTEM = {
  services: {
    queue: { run: `exec ${NODE} queue.cjs`, ready: { log: 'queue is open' } },
    worker: { run: `exec ${NODE} worker.cjs`, ready: { log: 'working' } },
  },
  server: { run: `exec ${NODE} api.cjs` },
};
