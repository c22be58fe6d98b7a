import { type Command, InvalidArgumentError, Option } from 'commander';
import { oneLine } from '../../report/plain-text.ts';
import type { Invoke } from '../invocation.ts';

function actionName(text: string): string {
  if (/^[\w.-]+\/[\w.-]+@[\w./-]+$/.test(text)) return text;
  throw new InvalidArgumentError('Expected OWNER/REPOSITORY@REF, such as acme/pacenote@v0.');
}

export function addInit(program: Command, invoke: Invoke): void {
  program
    .command('init')
    .description('write a config and a workflow that fit this repository')
    .addOption(
      new Option('--ci <service>', 'the CI service (default: the one that the repository uses)').choices([
        'github',
        'gitlab',
        'buildkite',
      ]),
    )
    .option('--uses <name>', 'where Pacenote is hosted, as OWNER/REPOSITORY@REF', actionName)
    .option('--instructions', 'also gate commands and suites on their count of instructions')
    .option('--force', 'replace files that exist')
    .action(async (options) => {
      const { initProject } = await import('../../app/init/init.ts');
      await invoke({
        perform: (context) => initProject(options, context),
        print(files, output) {
          for (const { path, isWritten } of files)
            output.line(oneLine(isWritten ? `Wrote ${path}.` : `Kept ${path}, which exists. --force replaces it.`));
        },
      });
    });
}
