declare module 'jstat' {
  const jStat: {
    normal: {
      cdf(value: number, mean: number, deviation: number): number;
      inv(probability: number, mean: number, deviation: number): number;
    };
    studentt: {
      inv(probability: number, degreesOfFreedom: number): number;
    };
  };
  export default jStat;
}
