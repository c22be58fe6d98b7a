import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Subject, seriesNames } from '../../../formats/identity.ts';
import { Masks } from '../../../formats/masks.ts';
import { targetOf } from '../../../formats/tools/cargo-targets.ts';
import { MeasurementError } from '../../../model/errors.ts';
import { groupBy } from '../../../model/group-by.ts';
import type { Place, Runner, Suite, Work } from '../harness.ts';
import { untouchedCases } from '../native/untouched.ts';
import type { Build } from './build.ts';
import { criterion } from './criterion.ts';
import { divan } from './divan.ts';
import { libtest } from './libtest.ts';
import { oneShotRunner } from './one-shot.ts';
import { otherTool } from './other-tool.ts';
import { failure, type Target, type Tool } from './target.ts';

/** As long as Criterion's longest sample is by default. */
const SECONDS_PER_RUN = 0.1;
const ALONE: Work = { purpose: 'value', seconds: SECONDS_PER_RUN, ready: () => Promise.resolve() };

interface Case {
  target: Target;
  tool: Tool;
  key: string;
  subject: Subject;
}

function toolOf({ program }: Target): Tool {
  const bytes = readFileSync(program);
  return [libtest, criterion, divan].find(({ sign }) => bytes.includes(sign)) ?? otherTool;
}

/** Stands for the cases that a program did not live to list. */
function failingWith(error: string): Tool {
  return {
    ...otherTool,
    open: () => oneShotRunner((_, work) => work.ready().then(() => failure(error, work))),
  };
}

async function casesOf(target: Target, place: Place): Promise<Case[]> {
  const tool = toolOf(target);
  const { cases, error } = await tool.list(target, place);
  const origin = targetOf(target.program);
  const listed: Case[] = cases.map(({ key, subject }) => ({ target, tool, key, subject: { ...subject, ...origin } }));
  if (error === undefined) return listed;
  const subject = { name: `${origin?.source ?? basename(target.program)} (the whole target)`, ...origin };
  return [...listed, { target, tool: failingWith(error), key: '', subject }];
}

export class CargoSuite implements Suite {
  readonly secondsPerRun: number = SECONDS_PER_RUN;
  readonly cases: string[];
  readonly unlisted: string[];
  readonly programs: string[];
  readonly #cases: Map<string, Case>;
  readonly #build: Build;

  static async list(build: Build, targets: Target[], place: Place): Promise<CargoSuite> {
    const cases: Case[] = [];
    for (const target of targets) cases.push(...(await casesOf(target, place)));
    if (cases.length > 0) return new CargoSuite(build, cases, place);
    throw new MeasurementError(
      'Cargo found no benchmark. Add one for Criterion, divan or #[bench], or choose its package and features in "args", as with --workspace.',
    );
  }

  constructor(build: Build, cases: Case[], { secrets }: Place) {
    const subjects = cases.map(({ subject }) => subject);
    this.cases = seriesNames(subjects, new Masks(secrets));
    this.#cases = new Map(cases.map((one, at) => [this.cases[at] ?? '', one]));
    this.#build = build;
    this.unlisted = this.cases.filter((_, index) => cases[index]?.key === '');
    this.programs = [...new Set(cases.flatMap((one) => (isCheckable(one) ? one.target.program : [])))];
  }

  /** Keeps one target's runner open at a time. */
  open(place: Place, names: string[]): Runner {
    let current: { of: Case; runner: Runner } | undefined;
    const close = async (): Promise<void> => {
      const runner = current?.runner;
      current = undefined;
      await runner?.close();
    };
    const run: Runner['run'] = async (name, work) => {
      const one = this.#case(name);
      if (current?.of.target !== one.target || current.of.tool !== one.tool) {
        await close();
        const keys = names.flatMap((other) => (this.#case(other).target === one.target ? this.#case(other).key : []));
        current = { of: one, runner: one.tool.open(one.target, place, keys) };
      }
      return current.runner.run(one.key, work);
    };
    return { run, close };
  }

  async rehearse(place: Place, names: string[]): Promise<void> {
    const slow = names.filter((name) => this.#case(name).tool.rehearse);
    const cases = slow.map((name) => this.#case(name));
    for (const target of new Set(cases.map((one) => one.target))) {
      const own = cases.filter((one) => one.target === target);
      await own[0]?.tool.rehearse?.(
        target,
        place,
        own.map(({ key }) => key),
      );
    }
    const others = names.filter((name) => !slow.includes(name));
    const runner = this.open(place, others);
    try {
      for (const name of others) await runner.run(name, { ...ALONE, seconds: 0, operations: 1 });
    } finally {
      await runner.close();
    }
  }

  async untouchedAmong(place: Place, other: this, names: string[]): Promise<string[]> {
    const comparable = names.filter((name) => {
      const [own, theirs] = [this.#case(name), other.#cases.get(name)];
      if (!theirs || !isCheckable(own) || !isCheckable(theirs)) return false;
      return isDeepStrictEqual(this.#settingsOf(own.target), other.#settingsOf(theirs.target));
    });
    const programsOf = (name: string): [string, string] => [
      this.#case(name).target.program,
      other.#case(name).target.program,
    ];
    const untouched: string[] = [];
    for (const group of groupBy(comparable, (name) => programsOf(name).join('\0')).values()) {
      const passes = (program: string, name: string): Promise<boolean> => this.#passes(place, program, name);
      untouched.push(...(await untouchedCases(place, ...programsOf(group[0] ?? ''), group, passes)));
    }
    return untouched;
  }

  #case(name: string): Case {
    const found = this.#cases.get(name);
    if (!found) throw new MeasurementError(`Cargo has no benchmark "${name}".`);
    return found;
  }

  /** A change to Cargo's `[env]` or to a build script reaches a program through these, and not through its code. */
  #settingsOf({ env }: Target): unknown {
    const { output, root } = this.#build;
    return Object.entries(env)
      .map(([name, value]) => [name, value?.replaceAll(output, '').replaceAll(root, '')])
      .sort();
  }

  async #passes(place: Place, program: string, name: string): Promise<boolean> {
    const { target, tool, key } = this.#case(name);
    const runner = tool.open({ ...target, program }, place, [key]);
    try {
      return (await runner.run(key, ALONE)).result.state === 'ok';
    } catch (error) {
      if (place.signal.aborted || !(error instanceof MeasurementError)) throw error;
      return false;
    } finally {
      await runner.close();
    }
  }
}

/** Another tool may run its cases in other programs, as iai does under Valgrind. */
function isCheckable({ tool }: Case): boolean {
  return [libtest, criterion, divan].includes(tool);
}
