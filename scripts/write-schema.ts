// Writes pacenote.schema.json and the library's config type from the config's schema, plugin.yml from action.yml,
// and the manual's pages of keys, flags and inputs. An argument names another folder.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from 'json-schema-to-typescript';
import { parse, stringify } from 'yaml';
import * as z from 'zod';
import { pluginKeyNames } from '../src/cli/plugin-keys.ts';
import { createProgram } from '../src/cli/program.ts';
import { textKeysOf } from '../src/config/load.ts';
import { configSchemaFor } from '../src/config/schema.ts';
import { TEXT_KEYS, TEXT_MAPPINGS } from '../src/config/yaml-source.ts';
import { KINDS } from '../src/workloads/kinds.ts';
import { referencePages } from './reference/pages.ts';

const root = join(import.meta.dirname, '..');
const folder = process.argv[2] ?? root;
const SCALARS = ['string', 'number', 'boolean'];

/** The loader reads `command: true` and `PORT: 80` as text, so an editor must not mark them. */
function allowScalars(node: unknown, isText = false): void {
  if (typeof node !== 'object' || node === null) return;
  const schema = node as z.core.JSONSchema.JSONSchema;
  if (isText && schema.type === 'string') Object.assign(schema, { type: SCALARS });
  for (const child of [schema.anyOf, schema.oneOf, schema.items, schema.additionalProperties].flat())
    allowScalars(child, isText);
  for (const [key, child] of Object.entries(schema.properties ?? {})) {
    allowScalars(child, [...TEXT_KEYS, ...textKeysOf(KINDS), ...TEXT_MAPPINGS].includes(key));
  }
}

function jsonSchema(): object {
  const schema = z.toJSONSchema(configSchemaFor(KINDS), { io: 'input', target: 'draft-7' });
  allowScalars(schema);
  return { title: 'pacenote.yml', description: "Pacenote's config.", ...schema };
}

/** Where the plugin differs from the Action. */
const PLUGIN_DESCRIPTIONS: Record<string, string> = {
  token: 'A GitHub token for the comment, or $$NAME for the variable that holds it. By default, GITHUB_TOKEN.',
  webhook:
    'For trend, $$NAME for the variable that holds a Slack-compatible address, to which each new regression is posted once. By default, PACENOTE_WEBHOOK.',
  shard: "Only a share of the benchmarks, such as 2/4. By default, this job's share of the step's parallelism.",
};

function pluginManifest(): object {
  const action = parse(readFileSync(join(root, 'action.yml'), 'utf8'));
  const keys = pluginKeyNames(createProgram(async () => {}));
  const properties = Object.entries<{ description: string }>(action.inputs)
    .filter(([name]) => keys.includes(name))
    .map(([name, { description }]) => [
      name,
      { description: PLUGIN_DESCRIPTIONS[name] ?? description, type: [...SCALARS, 'array'] },
    ]);
  return {
    name: action.name,
    description: 'Benchmark a change, compare it with its baseline, and annotate the build.',
    author: 'Pacenote',
    requirements: ['bash', 'git', 'node'],
    configuration: { properties: Object.fromEntries(properties), additionalProperties: false },
  };
}

writeFileSync(join(folder, 'pacenote.schema.json'), `${JSON.stringify(jsonSchema(), null, 2)}\n`);
writeFileSync(
  join(folder, 'plugin.yml'),
  `# Written from action.yml by scripts/write-schema.ts.\n${stringify(pluginManifest(), { lineWidth: 0 }).replace(/type:\n(?: +- \w+\n)+/g, `type: [${SCALARS.join(', ')}, array]\n`)}`,
);
mkdirSync(join(folder, 'docs'), { recursive: true });
for (const [path, text] of Object.entries(referencePages(root))) writeFileSync(join(folder, path), text);
mkdirSync(join(folder, 'src/config'), { recursive: true });
writeFileSync(
  join(folder, 'src/config/written-config.ts'),
  await compile({ ...jsonSchema(), title: 'PacenoteConfig' }, 'PacenoteConfig', {
    bannerComment: "// Written from the config's schema by scripts/write-schema.ts.",
    ignoreMinAndMaxItems: true,
  }),
);
