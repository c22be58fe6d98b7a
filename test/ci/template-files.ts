import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { ROOT } from '../support/project.ts';

export const read = (path) => readFileSync(join(ROOT, path), 'utf8');
export const fitsSchema = new Ajv({ strict: false }).compile(JSON.parse(read('pacenote.schema.json')));
