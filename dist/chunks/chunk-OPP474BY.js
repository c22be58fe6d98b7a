// src/report/grid.ts
function numeric(heading) {
  return { numeric: heading };
}
function titleOf(heading) {
  return typeof heading === "string" ? heading : heading.numeric;
}
var NO_VALUE = "\u2013";
function withoutEmptyColumns(grid) {
  const isUsed = grid.headings.map((_, column) => grid.rows.some((row) => row[column] && row[column] !== NO_VALUE));
  const used = (items) => items.filter((_, column) => isUsed[column]);
  return { ...grid, headings: used(grid.headings), rows: grid.rows.map(used) };
}

export {
  numeric,
  titleOf,
  NO_VALUE,
  withoutEmptyColumns
};
