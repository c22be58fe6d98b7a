import { closeSync, openSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError } from '../../model/errors.ts';
import { MOST_BODY_BYTES } from '../../system/http/decompress.ts';
import { decodeText, describeFileError, readAtMost } from '../../system/text-file.ts';
import { readInput, readingOnce } from '../template/input-file.ts';
import { ENCODERS, type Encoder, jsonTemplate, namesIn, type Template } from '../template/template.ts';
import type { Body, Field } from './settings.ts';

/** It is fixed, so that every run sends the same bytes. */
export const BOUNDARY = 'pacenote-5f0c9b1e7a3d42c8b6e4';

/** Bytes that are sent as they are, and text that is filled in first. */
export type BodyParts = (Buffer | Template)[];

/** Reads a text for placeholders, or takes it as it is. */
export type TextReader = ((text: string, encode: Encoder) => Template) & { isTemplated: boolean };

const readBytes = readingOnce(({ name, path }): Buffer => {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    return readAtMost(descriptor, MOST_BODY_BYTES);
  } catch (error) {
    throw new InputError(`Cannot read ${name}: ${describeFileError(error)}.`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
});

/** Nothing for a type that is not text. */
function encoderFor(contentType: string): Encoder | undefined {
  if (/json\b/i.test(contentType)) return ENCODERS.inJsonString;
  if (/[/+]xml\b|\/html\b/i.test(contentType)) return ENCODERS.xml;
  if (/urlencoded/i.test(contentType)) return ENCODERS.url;
  return /^text\//i.test(contentType) ? ENCODERS.text : undefined;
}

/** As browsers write the name of a field or file. */
function quoted(name: string): string {
  return `"${name.replace(/["\r\n]/g, encodeURIComponent)}"`;
}

function multipartParts({ fields }: Extract<Body, { kind: 'multipart' }>, read: TextReader): BodyParts {
  const parts = fields.flatMap(({ name, value: field }): BodyParts => {
    const start = `--${BOUNDARY}\r\nContent-Disposition: form-data; name=${quoted(name)}`;
    if (typeof field === 'string') return [[`${start}\r\n\r\n`, ...read(field, ENCODERS.text), '\r\n']];
    const rest = `; filename=${quoted(basename(field.file.path))}\r\nContent-Type: ${field.type}\r\n\r\n`;
    return [[start + rest], readInput(field.file, readBytes), ['\r\n']];
  });
  return [...parts, [`--${BOUNDARY}--\r\n`]];
}

function formTemplate(fields: Field<string>[], read: TextReader): Template {
  return fields.flatMap(({ name, value }, at) => [
    `${at > 0 ? '&' : ''}${ENCODERS.url(name)}=`,
    ...read(value, ENCODERS.url).map((part) => (typeof part === 'string' ? ENCODERS.url(part) : part)),
  ]);
}

/** Reads its files. Throws a `ConfigProblem`. */
export function bodyParts(body: Body, contentType: string, read: TextReader): BodyParts {
  const encode = encoderFor(contentType);
  if (body.kind === 'text') return [read(body.text, encode ?? ENCODERS.text)];
  if (body.kind === 'json') return [read.isTemplated ? jsonTemplate(body.value) : [JSON.stringify(body.value)]];
  if (body.kind === 'form') return [formTemplate(body.fields, read)];
  if (body.kind === 'multipart') return multipartParts(body, read);
  const bytes = readInput(body.file, readBytes);
  const template = encode && read.isTemplated && bytes.includes('{') ? read(decodeText(bytes), encode) : [];
  return [namesIn(template).length > 0 || template.length > 1 ? template : bytes];
}
