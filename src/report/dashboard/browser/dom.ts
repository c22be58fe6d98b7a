export type Child = Node | string | false | null | undefined | Child[];
type Attributes = Record<string, string | number | undefined>;

/** Strings become text nodes, which is why no name or message can become markup. */
function filled<Filled extends Element>(element: Filled, attributes: Attributes, children: Child[]): Filled {
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) element.setAttribute(name, String(value));
  for (const child of children) {
    if (Array.isArray(child)) filled(element, {}, child);
    else if (child) element.append(child);
  }
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag: keyof SVGElementTagNameMap, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

export function refill(element: Element, ...children: Child[]): void {
  element.replaceChildren();
  filled(element, {}, children);
}

export function button(label: string, act: () => void): HTMLButtonElement {
  const element = html('button', { type: 'button' }, label);
  element.addEventListener('click', act);
  return element;
}

/** A link out of the page, or plain text where there is no web address. */
export function outward(url: string | undefined, label: Child): HTMLElement {
  return /^https?:\/\//.test(url ?? '') ? html('a', { href: url, rel: 'noreferrer' }, label) : html('span', {}, label);
}

/** Shows `size` items, and more on request. */
export function paged<Item>(
  items: Item[],
  size: number,
  className: string,
  render: (item: Item) => HTMLElement,
): HTMLElement {
  const list = html('div', { class: className });
  const showMore = (): HTMLElement | undefined => {
    const added = items.slice(list.childElementCount, list.childElementCount + size).map(render);
    list.append(...added);
    more.textContent = `Show more (${items.length - list.childElementCount} left)`;
    more.hidden = list.childElementCount === items.length;
    return added[0];
  };
  const more = button('', () => {
    const first = showMore();
    (first?.querySelector('a') ?? first)?.focus();
  });
  more.className = 'more';
  showMore();
  return html('div', {}, list, more);
}

export function cssColour(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}
