import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { Project, ROOT, readConfig } from '../../support/project.ts';

async function init(files) {
  const project = new Project(files);
  const { stderr } = await project.pacenote(['init']);
  readConfig(project.path('pacenote.yml'));
  return { ...parse(project.read('pacenote.yml')), stderr, workflow: project.read('.github/workflows/pacenote.yml') };
}

const app = (variable) => `connect(process.env.${variable}); app.get('/users'); app.listen(process.env.PORT)`;
const manifest = (names, scripts) => ({ dependencies: Object.fromEntries(names.map((name) => [name, '*'])), scripts });

test('examples/backend holds the config that init writes for it', async () => {
  const cwd = join(ROOT, 'examples/backend');
  const read = (name) => readFileSync(join(cwd, name), 'utf8');
  const names = globSync('*', { cwd, ignore: ['pacenote.yml'] });
  const { stderr, workflow, ...config } = await init(Object.fromEntries(names.map((name) => [name, read(name)])));
  expect(config).toEqual(parse(read('pacenote.yml')));
  expect(Object.keys(config.services)).toEqual(['cache', 'db', 'pricing', 'worker']);
  expect(workflow).toContain('apt-get install --yes redis-server postgresql');
});

test("a Procfile's commands get the packages' programs, and its own Redis and its console are left out", async () => {
  const { server, services } = await init({
    'package.json': manifest(['express', 'bullmq'], { mail: 'node mail.js' }),
    Procfile: '# Local\r\nweb: tsx app.js\r\nredis: redis-server\r\nconsole: node\r\nCache: npm run mail\r\n',
    'app.js': app('REDIS_URL'),
    'mail.js': 'server.listen(process.env.PORT)',
  });
  expect(server.run).toEqual(['PATH=$PWD/node_modules/.bin:$PATH', 'tsx app.js']);
  expect(Object.keys(services)).toEqual(['cache', 'app-cache']);
  expect(services['app-cache']).toEqual({ run: 'npm run mail', protocol: 'http' });
});

test('the migrations run only where the code takes its database from a variable that the config sets', async () => {
  const files = { 'package.json': manifest(['express', 'pg', 'mongoose'], { start: 'node app.js', migrate: 'knex' }) };
  const led = await init({ ...files, 'app.js': app('SHOP_DB_URL') });
  expect([led.env.SHOP_DB_URL, led.services.db.seed]).toEqual([led.env.DATABASE_URL, 'npm run migrate']);
  expect(led.stderr).toContain('Add to "services" what mongoose connects to.');
  const other = await init({ ...files, 'app.js': app('STORE') });
  expect(other.services.db.seed).toBeUndefined();
  expect(other.stderr).toContain('take its database from $DATABASE_URL');
});

test("both of Prisma's addresses lead to the side's own database", async () => {
  const { env } = await init({
    'package.json': manifest(['express', '@prisma/client'], { start: 'node app.js' }),
    'prisma/schema.prisma': 'datasource db {\n provider = "postgresql"\n url = env("A")\n directUrl = env("B")\n}',
  });
  expect([env.A, env.B]).toEqual([env.DATABASE_URL, env.DATABASE_URL]);
});

test('a Python project with a Procfile gets services, unless it has benchmarks of its own', async () => {
  const files = {
    'requirements.txt': 'Flask==3\npsycopg2-binary\ncelery[redis]>=5\n',
    Procfile: 'web: gunicorn app:app\nworker: celery -A app worker\nrelease: flask db upgrade\n',
    'app.py': `os.environ["DATABASE_URL"]\n@app.route("/buy", methods=["POST"])\n@app.route("/cart")\n`,
  };
  const { server, services, benchmarks } = await init(files);
  expect([server.run, services.db.seed.at(-1)]).toEqual([
    ['source .venv/bin/activate', 'gunicorn app:app'],
    'flask db upgrade',
  ]);
  expect([Object.keys(services), benchmarks.cart.http]).toEqual([['cache', 'db', 'worker'], '/cart']);
  expect((await init({ ...files, 'requirements-dev.txt': 'pytest-benchmark' })).benchmarks).toHaveProperty('pytest');
});
