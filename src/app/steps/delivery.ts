import { announceReport, failingOn } from '../../ci/announcement.ts';
import { type CiProvider, type Publication, scrubbed } from '../../ci/provider.ts';
import { StorageError } from '../../model/errors.ts';
import { caution, info, type Note } from '../../model/note.ts';
import type { Report } from '../../model/report.ts';
import { RESULT_FILES } from '../../model/result-files.ts';
import type { Secrets } from '../../model/secrets.ts';
import { renderJunit } from '../../report/junit.ts';
import { renderMarkdown } from '../../report/markdown.ts';
import { inside, type UserPath } from '../../system/user-path.ts';
import type { GateOptions } from '../options.ts';
import type { Outcome } from '../use-case.ts';
import { applyGate } from './apply-gate.ts';
import { foreignFileNote, oversizedSamplesNote, resultFilesIn, writeResults } from './results-folder.ts';

/** Takes results to everywhere they go. A place that fails is reported at the end, and costs none of the others. */
export class Delivery {
  readonly #ci: CiProvider | undefined;
  readonly #secrets: Secrets;
  readonly #failures = new Set<string>();

  constructor(ci: CiProvider | undefined, secrets: Secrets) {
    this.#ci = ci;
    this.#secrets = secrets;
  }

  get failures(): string[] {
    return [...this.#failures];
  }

  /** Gives nothing when storage failed. */
  async attempt<Result>(work: () => Result | Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      this.#failures.add(this.#secrets.scrub(error.message));
      return undefined;
    }
  }

  /** Gives the `publish` of an outcome. Outside CI there is none. */
  publisher(publication: () => Omit<Publication, 'files' | 'json'>): Outcome<unknown>['publish'] {
    const ci = this.#ci;
    if (!ci) return undefined;
    return async ({ json }) => {
      const given = publication();
      const leftOut = oversizedSamplesNote(given.folder) && RESULT_FILES.samples;
      const files = resultFilesIn(given.folder).filter((name) => name !== leftOut);
      return scrubbed(await ci.publish({ ...given, files, json }), this.#secrets);
    };
  }

  async write(report: Report, folder: UserPath, shortfalls: Note[] = []): Promise<void> {
    const written = this.#withFailures(report);
    const contents = {
      [RESULT_FILES.run]: written.run,
      [RESULT_FILES.report]: written,
      [RESULT_FILES.markdown]: renderMarkdown(written),
      ...(!foreignFileNote(folder, RESULT_FILES.junit) && { [RESULT_FILES.junit]: renderJunit(written, shortfalls) }),
    };
    await this.attempt(() => writeResults(folder, contents));
  }

  /** Applies the gate's options to a report, and writes it. */
  async deliver(judged: Report, gate: GateOptions, folder: UserPath): Promise<Outcome<Report>> {
    const ci = this.#ci;
    const { result, exitCode, shortfalls, ledger } = await applyGate(judged, gate, ci);
    // Only a runner that can gather artifacts uploads them itself.
    for (const note of [ci?.gather && oversizedSamplesNote(folder), foreignFileNote(folder, RESULT_FILES.junit)])
      if (note && !result.notes.some(({ text }) => text === note.text)) result.notes.push(note);
    await this.write(result, folder, shortfalls);
    const later = `The results are kept. To send them later: pacenote publish ${inside(folder, RESULT_FILES.report).name}`;
    return {
      result,
      exitCode,
      failures: this.failures,
      remedy: resultFilesIn(folder).includes(RESULT_FILES.report) ? info('publish-later', later) : undefined,
      publish: this.publisher(() => ({
        announcement: { ...failingOn(shortfalls, announceReport(this.#withFailures(result))), ledger },
        key: result.key ?? '',
        folder,
        comment: gate.comment,
      })),
    };
  }

  #withFailures(report: Report): Report {
    const { failures: undelivered } = this;
    if (undelivered.length === 0) return report;
    return {
      ...report,
      notes: [...undelivered.map((text) => caution('undelivered', text)), ...report.notes],
      undelivered,
    };
  }
}
