import { execute } from './cli/execute.ts';
import { passWebhook } from './cli/inputs.ts';
import { argumentsFromPluginKeys, type PluginKeys } from './cli/plugin-keys.ts';

const { token, webhook, ...keys }: PluginKeys = JSON.parse(process.env.BUILDKITE_PLUGIN_CONFIGURATION || '{}') ?? {};

/** A pipeline is no place for a secret, so a key may name a variable instead. */
function secretIn(value: unknown): string | undefined {
  const variable = /^\$(\w+)$/.exec(String(value))?.[1];
  return variable ? process.env[variable] : String(value || '');
}

const given = secretIn(token);
passWebhook(keys.command, secretIn(webhook));

// The code that is measured inherits our environment, and has no business with the token.
for (const name of Object.keys(process.env))
  if (/^BUILDKITE_PLUGIN(S|_\w+_(TOKEN|WEBHOOK))$/.test(name)) delete process.env[name];
process.env.BUILDKITE_PLUGIN_CONFIGURATION = JSON.stringify(keys);

await execute(
  { argumentsFor: (program) => argumentsFromPluginKeys(program, keys) },
  given || process.env.GITHUB_TOKEN || process.env.GH_TOKEN || undefined,
);
