// The rows that a spreadsheet has around its data.

/** As a spreadsheet shows it, such as `1,200.50`, `$12` or `7 %`. */
const NUMBER = /^[-+−(]?\p{Sc}?\s?\d[\d.,'’\s]*[\p{Sc}%]?\)?$/u;
const TOTALS_WORD =
  '(?:(?:grand|sub)[ -]?)?(?:total[es]?|totaal|totalt|sum|summ[ae]|suma|somme|gesamt(?:summe|ergebnis)?|average|итого|合計|合计|总计)';
const TOTALS_LABEL = new RegExp(`^${TOTALS_WORD}(?: général| general)?\\s?:?$`, 'iu');
const HAS_TOTALS_WORD = new RegExp(`(?<!\\p{L})${TOTALS_WORD}(?!\\p{L})`, 'iu');
/** In brackets, or with no digit but a power, as in `kg`, `$`, `-`, `req/s` or `m2`. */
const UNIT = /^(?:\[.{1,20}\]|\(.{1,20}\)|[^\d\s]\D{0,11}[23]?)$/u;

const isNumber = (cell: string): boolean => NUMBER.test(cell);

/** Whether the cells add up to the figure, with either a point or a comma before the decimals. */
function isSumOf(figure: string, cells: Iterable<string>): boolean {
  const sums = [/[^-\d.]/g, /[^-\d,]/g].map((noise) => {
    const read = (cell: string): number => Number(cell.replace(noise, '').replace(',', '.'));
    return { read, stated: read(figure), added: 0 };
  });
  let count = 0;
  for (const cell of cells) {
    if (!isNumber(cell)) continue;
    count++;
    for (const sum of sums) sum.added += sum.read(cell);
  }
  return count > 1 && sums.some(({ stated, added }) => Math.abs(stated - added) < 1e-9 * Math.abs(stated));
}

/**
 * Only numbers beside a spreadsheet's label, such as "Total". A label such as "sum" or "Total Recall" is often data, so
 * beside it, or beside an empty first cell, one of the numbers must also be the sum of its column.
 */
export function isTotalsRow(cells: string[], cellsAbove: (column: number) => Iterable<string>): boolean {
  const words = cells.filter((cell) => cell !== '' && cell !== '-' && !isNumber(cell));
  const [label] = words;
  if (words.length > 1 || !cells.some(isNumber)) return false;
  if (label && cells.slice(0, cells.indexOf(label)).some(isNumber)) return false;
  if (label && TOTALS_LABEL.test(label) && !/^\p{Ll}+$/u.test(label)) return true;
  const mayBeTotals = label ? HAS_TOTALS_WORD.test(label) : cells[0] === '';
  return mayBeTotals && cells.some((cell, at) => isNumber(cell) && isSumOf(cell, cellsAbove(at)));
}

/** No number of its own, a unit above a column of numbers, and at most a dash or a bracketed word above other columns. */
export function isUnitsRow(cells: string[], below: string[][]): boolean {
  const isAboveNumbers = (at: number): boolean => {
    const column = below.flatMap((row) => row[at] || []);
    return column.length > 0 && column.every(isNumber);
  };
  const isUnit = (cell: string, at: number): boolean => UNIT.test(cell) && !isNumber(cell) && isAboveNumbers(at);
  const isFiller = (cell: string): boolean => /^(?:[-–—]?|\[\D*\]|\(\D*\)|units?:?|text|string|date)$/i.test(cell);
  return cells.length > 1 && cells.some(isUnit) && cells.every((cell, at) => isFiller(cell) || isUnit(cell, at));
}
