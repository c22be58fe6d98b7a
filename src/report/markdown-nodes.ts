import type { AlignType, PhrasingContent, RootContent } from 'mdast';
import { gfmTableToMarkdown } from 'mdast-util-gfm-table';
import { toMarkdown } from 'mdast-util-to-markdown';
import { clipped } from '../model/format.ts';

export type Inline = PhrasingContent;
export type Block = RootContent;

const LONGEST_CODE = 200;
const LONGEST_PROSE = 1500;
const LONGEST_BLOCK = 5000;
const FIRST_TRY_ROWS = 50;
/** A text that fills this share of its space is not rendered again with more rows. */
const FULL_ENOUGH = 0.8;
const WORD_JOINER = '\u2060';

function flat(value: string): string {
  return value.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
}

/** An invisible character breaks what GitHub and GitLab add to Markdown: mentions, references, links, emoji and diffs. */
export function withoutReferences(value: string): string {
  const starts = /[@#:$](?=\S)|[!%&~](?=[\p{L}\d_"])|[{[](?=[+-].*[+-][}\]])|www(?=\.)|GH(?=-\d)/giu;
  return value.replace(starts, `$&${WORD_JOINER}`);
}

/** GitLab obeys a line such as `/close`, and some versions do so inside a code block that holds backticks. */
export function withoutQuickActions(markdown: string): string {
  return markdown.replace(/\r\n?/g, '\n').replace(/^(?=\/\w+(\s|$))/gm, WORD_JOINER);
}

/** The serialiser escapes Markdown and HTML. */
export function text(value: string): Inline {
  return { type: 'text', value: withoutReferences(clipped(flat(value), LONGEST_PROSE)) };
}

export function code(value: string): Inline {
  // In a table, a backslash before a bar would undo the bar's escape and end the cell.
  return {
    type: 'inlineCode',
    value: clipped(flat(value), LONGEST_CODE).replaceAll('\\|', `\\${WORD_JOINER}|`) || ' ',
  };
}

export function strong(value: string): Inline {
  return { type: 'strong', children: [text(value)] };
}

/** A note or sentence in which backticks mark code. Nothing else in it has any effect. */
export function prose(value: string): Inline[] {
  // Two spans that touch would merge their backticks, and set their content free.
  return clipped(value, LONGEST_PROSE)
    .split(/(?<!`)`([^`]+)`(?!`)/)
    .map((part, index) => (index % 2 === 1 ? code(part) : text(part)));
}

export function paragraph(...children: Inline[]): Block {
  return { type: 'paragraph', children };
}

export function quote(...children: Inline[]): Block {
  return { type: 'blockquote', children: [{ type: 'paragraph', children }] };
}

export function heading(...children: Inline[]): Block {
  return { type: 'heading', depth: 3, children };
}

export function codeBlock(value: string, lang = 'text'): Block {
  return { type: 'code', lang, value: clipped(value, LONGEST_BLOCK) };
}

export function bullets(items: Inline[][]): Block {
  return {
    type: 'list',
    spread: false,
    children: items.map((children) => ({
      type: 'listItem',
      spread: false,
      children: [{ type: 'paragraph', children }],
    })),
  };
}

export function table(columns: Record<string, AlignType>, rows: Inline[][][]): Block {
  return tableOf(Object.entries(columns), rows);
}

export function tableOf(columns: [title: string, align: AlignType][], rows: Inline[][][]): Block {
  return {
    type: 'table',
    align: columns.map(([, align]) => align),
    children: [columns.map(([title]) => [text(title)]), ...rows].map((cells) => ({
      type: 'tableRow',
      children: cells.map((children) => ({ type: 'tableCell', children })),
    })),
  };
}

/** `title` is HTML, so it must be our own words. Nothing is shown for an empty section. */
export function folded(title: string, blocks: Block[], isOpen = false): Block[] {
  if (blocks.length === 0) return [];
  return [
    { type: 'html', value: `<details${isOpen ? ' open' : ''}><summary>${title}</summary>` },
    ...blocks,
    { type: 'html', value: '</details>' },
  ];
}

function serialise(children: Block[]): string {
  return toMarkdown(
    { type: 'root', children },
    {
      bullet: '-',
      unsafe: [{ character: '~', inConstruct: 'phrasing' }],
      extensions: [gfmTableToMarkdown({ tablePipeAlign: false })],
    },
  );
}

/** Renders with about as many rows in each list as fit. It starts small, so the cost follows `mostBytes`, not the lists. */
export function fitted(mostBytes: number, longestList: number, render: (mostRows: number) => Block[]): string {
  let mostRows = Number.isFinite(mostBytes) ? Math.min(longestList, FIRST_TRY_ROWS) : longestList;
  for (let mayGrow = true; ; ) {
    const markdown = serialise(render(mostRows));
    const filled = Buffer.byteLength(markdown) / mostBytes;
    const isBest = filled > 1 ? mostRows === 0 : !mayGrow || mostRows === longestList || filled >= FULL_ENOUGH;
    if (isBest) return markdown;
    mayGrow &&= filled <= 1;
    mostRows = Math.min(longestList, Math.floor((mostRows * 0.95) / filled));
  }
}

/** Renders the first `most` items, and says how many were left out, and where those are. */
export function capped<Item>(
  items: Item[],
  most: number,
  render: (shown: Item[]) => Block[],
  place = 'in report.json',
): Block[] {
  const shown = items.slice(0, most);
  const rest = items.length - shown.length;
  return [
    ...(shown.length > 0 ? render(shown) : []),
    ...(rest > 0 ? [paragraph(text(`${rest} more ${rest === 1 ? 'is' : 'are'} ${place}.`))] : []),
  ];
}
