import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { PLACEHOLDER } from '../../ci/templates.ts';
import { findConfig } from '../../config/load.ts';
import { askGit, currentBranch, defaultBranches, resolveCommit } from '../../git/queries.ts';
import type { Context } from '../../model/context.ts';
import { messageOf, StorageError } from '../../model/errors.ts';
import { info, type Note } from '../../model/note.ts';
import { BASELINES_FOLDER, DEFAULT_DATABASE } from '../../model/result-files.ts';
import { INSTALL_VALGRIND } from '../../probes/counters/callgrind.ts';
import { inside, locate, type UserPath } from '../../system/user-path.ts';
import type { Outcome } from '../use-case.ts';
import { committedFiles } from './committed-files.ts';
import { asksForCounts, VALGRIND_STEP, withCountedGates } from './counting.ts';
import { pipelineFiles, type Service, serviceInUse } from './pipeline-files.ts';
import { ProjectFolder } from './survey.ts';
import { surveyProject } from './survey-project.ts';

const IGNORE_FILE = join(BASELINES_FOLDER, '.gitignore');

export interface InitOptions {
  ci?: Service;
  uses?: string;
  force?: boolean;
  instructions?: boolean;
}

/** A file that `init` wrote, or found and kept. */
export interface InitFile {
  path: string;
  isWritten: boolean;
}

async function defaultBranch(context: Context, notes: Note[]): Promise<string> {
  for (const name of [...(await defaultBranches(context)), 'trunk', 'develop']) {
    if (
      (await resolveCommit(context, `refs/heads/${name}`)) ??
      (await resolveCommit(context, `refs/remotes/origin/${name}`))
    )
      return name;
  }
  const guess = (await currentBranch(context)) ?? 'main';
  if (!['main', 'master'].includes(guess))
    notes.push(
      info('branch-guessed', `The default branch is taken to be "${guess}". If it is another, correct the workflow.`),
    );
  return guess;
}

function write({ name, path }: UserPath, text: string, force: boolean | undefined): InitFile {
  if (existsSync(path) && !force) return { path: name, isWritten: false };
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } catch (error) {
    throw new StorageError(`Cannot write ${name}: ${messageOf(error)}. Check its folder's permissions.`);
  }
  return { path: name, isWritten: true };
}

export async function initProject(
  { ci, uses = PLACEHOLDER, force, instructions }: InitOptions,
  context: Context,
): Promise<Outcome<InitFile[]>> {
  const { cwd } = context;
  const notes: Note[] = [];
  const root = locate(cwd, (await askGit(context, 'rev-parse', '--show-cdup')) ?? '');
  const prefix = (await askGit(context, 'rev-parse', '--show-prefix')) ?? '';
  const folder = prefix.slice(0, -1);
  const project = new ProjectFolder(cwd, prefix, await committedFiles(context, prefix));
  const { kind, config: surveyed, toolSteps, needsSubmodules, advice } = surveyProject(project);
  const config = instructions ? withCountedGates(surveyed) : surveyed;
  const facts = { uses, branch: await defaultBranch(context, notes), folder, toolSteps, needsSubmodules };
  // The projects of one repository share its history, and its folder of workflows.
  const suite = folder.replace(/[^\p{L}\d_.]+/gu, '-');
  const schema = `https://raw.githubusercontent.com/${uses.replace('@', '/')}/pacenote.schema.json`;
  const configText = `# yaml-language-server: $schema=${schema}\n${stringify({ ...(suite && { suite }), ...config }, { lineWidth: 0 })}`;

  const configFile = write(locate(cwd, findConfig(cwd) ?? 'pacenote.yml'), configText, force);
  const files = [configFile];
  if (configFile.isWritten) notes.push(info('project-kind', `This looks like ${kind}. ${advice}`));
  if (asksForCounts(project.text(configFile.path))) {
    facts.toolSteps = [...toolSteps, VALGRIND_STEP];
    notes.push(info('needs-counter', `A gate on instructions needs Valgrind on most runners: ${INSTALL_VALGRIND}`));
  } else if (instructions && configFile.isWritten)
    notes.push(
      info('nothing-to-count', 'Only a command or a suite can be counted, so there is no gate on instructions.'),
    );
  const service = ci ?? (await serviceInUse(context, root.path));
  const pipeline = pipelineFiles(service, facts, { root: root.path, suite, project });
  for (const [path, text] of Object.entries(pipeline.texts)) files.push(write(inside(root, path), text, force));
  notes.push(...pipeline.notes);
  // The first run makes the database, and the commit that adopts Pacenote would take it along.
  const ignoreFile = locate(cwd, IGNORE_FILE);
  if ((await askGit(context, 'check-ignore', DEFAULT_DATABASE)) === undefined && !existsSync(ignoreFile.path))
    files.push(write(ignoreFile, `/${basename(DEFAULT_DATABASE)}*\n`, false));
  if (uses === PLACEHOLDER)
    notes.push(
      info('placeholder', 'Replace OWNER in these files with the account that hosts Pacenote, or give --uses.'),
    );
  return { result: files, notes: [...notes, info('next-step', 'Try it with: pacenote run')] };
}
