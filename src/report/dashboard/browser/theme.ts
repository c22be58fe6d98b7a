import { button } from './dom.ts';

const STORAGE_KEY = 'pacenote-theme';

/** A sandboxed page, as some artifact viewers make it, throws at any use of storage. */
function withStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

/** The page follows the system's theme until this button chooses one. */
export function themeButton(repaint: () => void): HTMLElement {
  const system = matchMedia('(prefers-color-scheme: dark)');
  let chosen = withStorage((storage) => storage.getItem(STORAGE_KEY));
  const isDark = (): boolean => (chosen ? chosen === 'dark' : system.matches);
  const apply = (): void => {
    document.documentElement.dataset.theme = isDark() ? 'dark' : 'light';
    element.textContent = isDark() ? 'Light theme' : 'Dark theme';
  };
  const element = button('', () => {
    const theme = isDark() ? 'light' : 'dark';
    chosen = theme;
    withStorage((storage) => storage.setItem(STORAGE_KEY, theme));
    apply();
    repaint();
  });
  system.addEventListener('change', () => {
    apply();
    repaint();
  });
  apply();
  return element;
}
