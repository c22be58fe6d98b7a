import { Command } from 'commander';
import { VERSION } from '../model/version.ts';
import { addBaseline } from './baseline.ts';
import { addBisect } from './bisect.ts';
import { addCompare } from './compare.ts';
import type { Context } from './context.ts';
import { addDashboard } from './dashboard.ts';
import { addHistory } from './history.ts';
import { addImport } from './import.ts';
import { addInit } from './init.ts';
import { addPublish } from './publish.ts';
import { addRun } from './run.ts';
import { addTrend } from './trend.ts';

export function createProgram(context: Context): Command {
  const program = new Command('pacenote')
    .description('Measures speed in CI, remembers it, and says whether a change made it worse.')
    .version(VERSION)
    .exitOverride()
    .configureOutput({ outputError() {} });
  const commands = [
    addRun,
    addCompare,
    addImport,
    addBaseline,
    addHistory,
    addTrend,
    addDashboard,
    addBisect,
    addPublish,
    addInit,
  ];
  for (const add of commands) add(program, context);
  return program;
}
