import { XMLParser } from 'fast-xml-parser';

export function suiteIn(xml) {
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    isArray: (tag) => tag === 'testcase',
  });
  return parser.parse(xml, true).testsuites.testsuite;
}

export const outcomesIn = (xml) =>
  suiteIn(xml).testcase.map(({ classname, name, time, ...rest }) => `${classname}: ${name}: ${Object.keys(rest)}`);
