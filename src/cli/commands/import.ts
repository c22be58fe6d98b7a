import type { Command } from 'commander';
import { addOriginFlags, addStoreFlags, someText } from '../flags.ts';
import type { Invoke } from '../invocation.ts';

export function addImport(program: Command, invoke: Invoke): void {
  const command = program
    .command('import')
    .description("store other tools' results, or a whole history")
    .argument('<file...>')
    .option('--format <name>', 'the format of the files (default: recognised from the content)', someText)
    .option('--dry-run', 'read the files and show the runs, but store nothing');
  addStoreFlags(addOriginFlags(command)).action(async (files: string[], { json, ...options }) => {
    const { importResults } = await import('../../app/import.ts');
    await invoke({
      json,
      perform: (context) => importResults({ ...options, files }, context),
      async print({ runs, added, notes }, output) {
        const { renderImport } = await import('../../report/import.ts');
        const fresh = new Set(added.map(({ id }) => id));
        output.result({ runs, added: added.length, notes }, () => renderImport(runs, fresh, options.dryRun));
        output.notes(notes);
      },
    });
  });
}
