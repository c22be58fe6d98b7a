// The rows that a spreadsheet has around its data.

/** As a spreadsheet shows it, such as `1,200.50`, `$12` or `7 %`. */
const NUMBER = /^[-+−(]?\p{Sc}?\s?\d[\d.,'’\s]*[\p{Sc}%]?\)?$/u;
const TOTALS_LABEL =
  /^(?:(?:grand|sub)[ -]?)?(?:total[es]?|totaal|totalt|sum|summ[ae]|suma|somme|gesamt(?:summe|ergebnis)?|average|итого|合計|合计|总计)(?: général| general)?\s?:?$/iu;
/** In brackets, or with no digit but a power, as in `kg`, `$`, `-`, `req/s` or `m2`. */
const UNIT = /^(?:\[.{1,20}\]|\(.{1,20}\)|[^\d\s]\D{0,11}[23]?)$/u;

const isNumber = (cell: string): boolean => NUMBER.test(cell);

/** A label such as "Total", and beside it only numbers. */
export function isTotalsRow(cells: string[]): boolean {
  const [label, ...figures] = cells.filter((cell) => cell !== '' && cell !== '-');
  return TOTALS_LABEL.test(label ?? '') && figures.length > 0 && figures.every(isNumber);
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
