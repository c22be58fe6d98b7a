import type { Config } from '../../config/config.ts';
import { textKeysOf } from '../../config/load.ts';
import { InputError } from '../../model/errors.ts';
import { requireSeparateSides } from '../../study/require-separate-sides.ts';
import { configAtCommit, launchedBy } from '../../subject/own-config.ts';
import type { RunContext } from '../../subject/run-context.ts';
import type { WrittenSettings } from '../../validity/shared-changes.ts';
import { KINDS } from '../../workloads/kinds.ts';
import { learnSecrets } from '../../workloads/secrets.ts';

/** What another commit's own config holds. It has no field at all when the commit has no config. */
export interface CommitConfig {
  written?: WrittenSettings;
  /** The head's benchmarks, launched as that config says. */
  own?: Config;
  /** Why there is no `own`. */
  fault?: string;
}

export const OWN_CONFIG_ADVICE = "It was launched by its own config. --same-config launches it by the working tree's.";

export async function readCommitConfig(context: RunContext, head: Config, commit: string): Promise<CommitConfig> {
  let written: WrittenSettings;
  try {
    const yaml = await configAtCommit(context, head, commit, textKeysOf(KINDS));
    if (!yaml) return {};
    written = yaml.value() as WrittenSettings;
    const own = launchedBy(yaml, head, context.env);
    requireSeparateSides(own, context.root, 'a comparison', context.env);
    learnSecrets(context.secrets, own, context.env);
    return { written, own };
  } catch (error) {
    // The head may be what repairs it.
    if (!(error instanceof InputError)) throw error;
    return { written, fault: context.secrets.scrubCommand(error.message.split('\n')[0] ?? '') };
  }
}
