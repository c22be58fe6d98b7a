import { chmodSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Project } from './project.ts';

/** A bare remote that behaves as GitHub's does, and a developer's clone of it. */
export class Origin {
  constructor(files = {}, { filters = true } = {}) {
    this.bare = new Project();
    this.bare.git('init', '--quiet', '--bare', '--initial-branch=main');
    this.bare.git('config', 'uploadpack.allowFilter', String(filters));
    this.url = pathToFileURL(this.bare.folder).href;
    this.developer = new Project(files);
    this.first = this.developer.commit();
    this.developer.git('remote', 'add', 'origin', this.url);
    this.developer.git('push', '--quiet', 'origin', 'main');
  }

  #commits = 0;

  /** Commits on a branch, which starts anew at `from` when that is given, and pushes it. */
  push(files = {}, { branch = 'main', from } = {}) {
    this.developer.git('checkout', '--quiet', ...(from ? ['-B', branch, from] : [branch]));
    const commit = this.developer.commit(files, `Change ${++this.#commits}`);
    this.developer.git('push', '--quiet', '--force', 'origin', branch);
    return commit;
  }

  /** Makes the trial merge of a pull request, as GitHub does. */
  merge(number, head) {
    this.developer.git('checkout', '--quiet', '--detach', 'main');
    this.developer.git('merge', '--quiet', '--no-ff', '--message', 'Merge', head);
    this.developer.git('push', '--quiet', '--force', 'origin', `HEAD:refs/pull/${number}/merge`);
    return this.developer.git('rev-parse', 'HEAD');
  }

  /** A fresh runner's checkout, at depth 1. */
  checkout(ref = 'main') {
    const runner = new Project();
    runner.git('init', '--quiet', '--template=');
    runner.git('remote', 'add', 'origin', this.url);
    runner.git('fetch', '--quiet', '--no-tags', '--depth=1', 'origin', ref);
    runner.git('checkout', '--quiet', '--detach', 'FETCH_HEAD');
    return runner;
  }

  runFiles(ref = 'pacenote-history') {
    return this.bare.git('ls-tree', '-r', '--name-only', ref, 'runs').split('\n').filter(Boolean);
  }

  /** Installs a shell script as one of the remote's hooks. */
  hook(name, script) {
    this.bare.write({ [`hooks/${name}`]: `#!/bin/sh\n${script}\n` });
    chmodSync(this.bare.path(`hooks/${name}`), 0o755);
  }
}

/** Sends runs to a history through the CLI. */
export function send(project, runs, history = 'git', env = {}) {
  project.write(Object.fromEntries(runs.map((run) => [`sent/${run.id}.json`, run])));
  return project.pacenote(
    ['publish', '--history', history, '--fail-on', 'never', ...runs.map(({ id }) => `sent/${id}.json`)],
    env,
  );
}
