import { bisectCommand } from '../../../model/trend.ts';
import type { Series } from './data.ts';
import { button, type Child, html } from './dom.ts';

/** The command that searches between two of a series' commits, with a button that copies it. */
export function bisectBox(series: Series, good: number, bad: number): Child {
  const command = bisectCommand({ good: series.commitAt(good), bad: series.commitAt(bad) }, series.info.bisectFlags);
  if (!command) return undefined;
  const text = html('pre', {}, command);
  const copy = button('Copy', async () => {
    getSelection()?.selectAllChildren(text);
    try {
      await navigator.clipboard.writeText(command);
      copy.textContent = 'Copied';
    } catch {
      // A page that is sandboxed, or served without TLS, has no clipboard.
      copy.textContent = 'Selected';
    }
  });
  copy.title = 'Copy the command that finds the commit. Run it at the root of a clone.';
  return html('div', { class: 'command' }, text, copy);
}
