import { counted } from '../../../model/format.ts';
import { html, refill } from '../../dashboard/browser/dom.ts';
import { type Box, boxesOf, deepestIn } from '../layout.ts';
import type { Side } from '../page-data.ts';
import { type CallNode, largest, type Marked } from '../tree.ts';

const ROW_PIXELS = matchMedia('(pointer: coarse)').matches ? 28 : 22;
const FEWEST_ROWS = 8;
const READOUT_PIXELS = 80;
const LEAST_PIXELS = 3;
const LEAST_PIXELS_FOR_NAME = 24;
/** A call that is revealed gets at least this many. */
const READABLE_PIXELS = 70;
/** Rows are drawn this far beyond the view, and again after a scroll of half as many. */
const SPARE_ROWS = 60;

/** Draws a tree from its state alone, so a resize or another side keeps the zoom. `describe` is told what to read out. */
export class Graph {
  readonly element: HTMLElement = html('div', {
    class: 'graph',
    tabindex: 0,
    role: 'application',
    'aria-label': 'Flame graph. The arrow keys move between calls, Enter zooms in, and Escape zooms out.',
  });
  side: Side = 'head';
  marked?: Marked;
  readonly #rows = html('div', { class: 'rows' });
  readonly #root: CallNode;
  readonly #describe: (nodes: Box['nodes']) => void;
  #zoom: CallNode;
  #current: CallNode;
  #drawn = new Map<EventTarget | null, Box>();
  #drawnAt = 0;

  constructor(root: CallNode, describe: (nodes: Box['nodes']) => void) {
    [this.#root, this.#zoom, this.#current, this.#describe] = [root, root, root, describe];
    const { element } = this;
    element.append(this.#rows);
    element.style.setProperty('--row', `${ROW_PIXELS}px`);
    element.addEventListener('click', ({ target }) => {
      const box = this.#drawn.get(target);
      if (box) this.#zoomTo(box.isBundle ? this.#widest(box.nodes) : box.nodes[0]);
    });
    element.addEventListener('pointermove', ({ target }) =>
      describe(this.#drawn.get(target)?.nodes ?? [this.#current]),
    );
    element.addEventListener('pointerleave', () => describe([this.#current]));
    element.addEventListener('keydown', (event) => this.#obey(event));
    element.addEventListener('scroll', () => {
      if (Math.abs(element.scrollTop - this.#drawnAt) > (SPARE_ROWS / 2) * ROW_PIXELS) this.#paint();
    });
  }

  /** Its height is what the first screen leaves, so that the finding, the marked call and the readout show together. */
  fit(): void {
    const { element } = this;
    const left = innerHeight - scrollY - element.getBoundingClientRect().top - READOUT_PIXELS;
    // Half a row shows that there is more to scroll to.
    element.style.maxHeight = `${(Math.max(FEWEST_ROWS, Math.floor(left / ROW_PIXELS)) - 0.5) * ROW_PIXELS}px`;
    this.draw();
  }

  draw(): void {
    this.#paint();
    this.#describe([this.#current]);
  }

  resetZoom(): void {
    this.#zoom = this.#root;
    this.#moveTo(this.#current);
  }

  /** Scrolls to a call, and zooms in only as far as it takes to read its name. */
  reveal(node: CallNode): void {
    this.#zoom = node;
    const isReadableIn = (outer: CallNode): boolean =>
      (node[this.side] / outer[this.side]) * this.element.clientWidth >= READABLE_PIXELS;
    while (this.#zoom.caller && isReadableIn(this.#zoom.caller)) this.#zoom = this.#zoom.caller;
    this.#moveTo(node, 3);
  }

  #widest(nodes: CallNode[]): CallNode | undefined {
    return largest(nodes, (node) => node[this.side]);
  }

  /** A call that this side lacks stands down for its nearest caller, until the other side is shown again. */
  #present(node: CallNode): CallNode {
    let at = node;
    while (at.caller && at[this.side] === 0) at = at.caller;
    return at;
  }

  #zoomTo(node: CallNode | undefined): void {
    this.#zoom = node ?? this.#zoom;
    this.#moveTo(this.#zoom);
  }

  /** Keeps `margin` rows in view on each side of it. */
  #moveTo(node: CallNode, margin = 1): void {
    this.#current = node;
    this.draw();
    const { element } = this;
    const [top, bottom] = [(node.depth - margin) * ROW_PIXELS, (node.depth + 1 + margin) * ROW_PIXELS];
    element.scrollTop = Math.min(top, Math.max(element.scrollTop, bottom - element.clientHeight));
    this.#paint();
  }

  #obey(event: KeyboardEvent): void {
    const from = this.#present(this.#current);
    const row = (from.caller?.callees ?? []).filter((node) => node[this.side] > 0);
    const steps: Record<string, CallNode | undefined> = {
      ArrowUp: from.caller,
      ArrowDown: this.#widest(from.callees),
      ArrowLeft: row[row.indexOf(from) - 1],
      ArrowRight: row[row.indexOf(from) + 1],
    };
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Enter' || event.key === ' ') this.#zoomTo(from);
    else if (event.key === 'Escape') this.resetZoom();
    else if (event.key in steps) this.#step(steps[event.key] ?? from);
    else return;
    event.preventDefault();
  }

  /** The zoom changes only for a call that it does not show. */
  #step(node: CallNode): void {
    const isDrawn = [...this.#drawn.values()].some(({ nodes, isBundle }) => !isBundle && nodes[0] === node);
    if (isDrawn) this.#moveTo(node);
    else this.reveal(node);
  }

  #paint(): void {
    const { element, side } = this;
    const [pixels, zoomed] = [element.clientWidth, this.#present(this.#zoom)];
    if (pixels === 0) return;
    const leastWidth = LEAST_PIXELS / pixels;
    this.#rows.style.height = `${(deepestIn(zoomed, side, leastWidth) + 1) * ROW_PIXELS}px`;
    this.#drawnAt = element.scrollTop;
    const top = Math.floor(element.scrollTop / ROW_PIXELS);
    const last = top + Math.ceil(innerHeight / ROW_PIXELS) + SPARE_ROWS;
    const boxes = boxesOf(zoomed, side, leastWidth, [top - SPARE_ROWS, last]);
    this.#drawn = new Map(boxes.map((box) => [this.#boxElement(box, pixels, zoomed), box]));
    refill(this.#rows, [...this.#drawn.keys()] as HTMLElement[]);
  }

  #boxElement({ nodes, isBundle, left, width }: Box, pixels: number, zoomed: CallNode): HTMLElement {
    const [node] = nodes;
    const { calls, holders } = this.marked ?? {};
    // A bundle is marked for what it hides.
    const isMarked = isBundle ? nodes.some((each) => holders?.has(each)) : calls?.has(node);
    const classes = [
      isBundle ? 'bundle' : node.tone,
      isMarked && 'marked',
      !isBundle && node.called.isOwn && 'own',
      node.depth < zoomed.depth && 'outside',
      !isBundle && node === this.#present(this.#current) && 'current',
    ];
    const style = `top: ${node.depth * ROW_PIXELS}px; left: ${left * 100}%; width: ${width * 100}%`;
    const label = isBundle ? counted(nodes.length, 'small call') : node.called.name;
    return html(
      'div',
      { class: classes.filter(Boolean).join(' '), style },
      width * pixels >= LEAST_PIXELS_FOR_NAME && label,
    );
  }
}
