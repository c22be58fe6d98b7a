import { cutOff, hasKeys, type TextFormat } from '../format.ts';
import { findJsonDocuments } from '../json-documents.ts';
import { Text } from '../text.ts';
import { go } from './go.ts';

/** `go test -json` wraps the usual text in events, and mixes those of several packages. */
export const goEvents: TextFormat = {
  name: 'go',
  sign: /^\{(?:"Time":"[^"\n]{1,60}",)?"Action":"output"/m,
  read(text, results) {
    const { documents, isCutOff } = findJsonDocuments(text.whole);
    if (isCutOff) throw cutOff('in its last event');
    const outputs = new Map<unknown, string>();
    for (const event of documents) {
      if (hasKeys(event, 'Output') && typeof event.Output === 'string')
        outputs.set(event.Package, (outputs.get(event.Package) ?? '') + event.Output);
    }
    go.read(new Text([...outputs.values()].join('')), results);
  },
};
