export const custom = (value, unit = 'ms') => ({
  tool: 'customSmallerIsBetter',
  benches: [{ name: 'boot', value, unit }],
});
