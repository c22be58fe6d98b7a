/** Computes once for each list of numbers, and keeps the results for as long as the returned function lives. */
export function memoise<Numbers extends number[], Result>(
  compute: (...numbers: Numbers) => Result,
): (...numbers: Numbers) => Result {
  const known = new Map<string, Result>();
  return (...numbers) => {
    const key = numbers.join(' ');
    const result = known.get(key) ?? compute(...numbers);
    known.set(key, result);
    return result;
  };
}
