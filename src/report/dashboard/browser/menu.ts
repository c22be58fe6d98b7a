import { type Child, html } from './dom.ts';

/**
 * A menu that acts when a choice is made. On Linux and Windows, each arrow key or letter on a closed menu changes its
 * value, so such a change waits for Enter or Tab, and Escape undoes it.
 */
export function menu(label: string, options: Child, choose: (value: string) => void): HTMLSelectElement {
  const element = html('select', { 'aria-label': label }, options);
  let isKeyActing = false;
  let valueAtKey = '';
  /** While a change waits: the value that it would replace. */
  let chosen: string | undefined;

  const commit = (): void => {
    chosen = undefined;
    choose(element.value);
  };
  const undo = (): void => {
    element.value = chosen ?? element.value;
    chosen = undefined;
  };
  const followKey = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') undo();
    else if (event.key === 'Enter' || event.key === 'Tab') {
      if (chosen === undefined) return;
      if (event.key === 'Enter') event.preventDefault();
      commit();
    } else {
      [isKeyActing, valueAtKey] = [true, element.value];
      setTimeout(() => {
        isKeyActing = false;
      });
    }
  };
  element.addEventListener('keydown', followKey);
  element.addEventListener('keypress', followKey);
  element.addEventListener('blur', undo);
  element.addEventListener('change', () => {
    if (isKeyActing) chosen ??= valueAtKey;
    else commit();
  });
  return element;
}
