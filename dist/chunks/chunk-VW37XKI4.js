// node_modules/simple-statistics/dist/simple-statistics.mjs
function sum(x) {
  if (x.length === 0) {
    return 0;
  }
  let sum2 = x[0];
  let correction = 0;
  let transition;
  if (typeof sum2 !== "number") {
    return Number.NaN;
  }
  for (let i = 1; i < x.length; i++) {
    if (typeof x[i] !== "number") {
      return Number.NaN;
    }
    transition = sum2 + x[i];
    if (Math.abs(sum2) >= Math.abs(x[i])) {
      correction += sum2 - transition + x[i];
    } else {
      correction += x[i] - transition + sum2;
    }
    sum2 = transition;
  }
  return sum2 + correction;
}
function mean(x) {
  if (x.length === 0) {
    throw new Error("mean requires at least one data point");
  }
  return sum(x) / x.length;
}
function sumNthPowerDeviations(x, n) {
  const meanValue = mean(x);
  let sum2 = 0;
  let tempValue;
  let i;
  if (n === 2) {
    for (i = 0; i < x.length; i++) {
      tempValue = x[i] - meanValue;
      sum2 += tempValue * tempValue;
    }
  } else {
    for (i = 0; i < x.length; i++) {
      sum2 += Math.pow(x[i] - meanValue, n);
    }
  }
  return sum2;
}
function sampleVariance(x) {
  if (x.length < 2) {
    throw new Error("sampleVariance requires at least two data points");
  }
  const sumSquaredDeviationsValue = sumNthPowerDeviations(x, 2);
  const besselsCorrection = x.length - 1;
  return sumSquaredDeviationsValue / besselsCorrection;
}
function sampleStandardDeviation(x) {
  const sampleVarianceX = sampleVariance(x);
  return Math.sqrt(sampleVarianceX);
}
function max(x) {
  if (x.length === 0) {
    throw new Error("max requires at least one data point");
  }
  let value = x[0];
  for (let i = 1; i < x.length; i++) {
    if (Number.isNaN(x[i])) {
      return Number.NaN;
    }
    if (x[i] > value) {
      value = x[i];
    }
  }
  return value;
}
function min(x) {
  if (x.length === 0) {
    throw new Error("min requires at least one data point");
  }
  let value = x[0];
  for (let i = 1; i < x.length; i++) {
    if (Number.isNaN(x[i])) {
      return Number.NaN;
    }
    if (x[i] < value) {
      value = x[i];
    }
  }
  return value;
}
function rootMeanSquare(x) {
  if (x.length === 0) {
    throw new Error("rootMeanSquare requires at least one data point");
  }
  let sumOfSquares = 0;
  for (let i = 0; i < x.length; i++) {
    sumOfSquares += Math.pow(x[i], 2);
  }
  return Math.sqrt(sumOfSquares / x.length);
}
function shuffleInPlace(x, randomSource) {
  randomSource = randomSource || Math.random;
  let length = x.length;
  let temporary;
  let index;
  while (length > 0) {
    index = Math.floor(randomSource() * length--);
    temporary = x[length];
    x[length] = x[index];
    x[index] = temporary;
  }
  return x;
}
function shuffle(x, randomSource) {
  const sample = x.slice();
  return shuffleInPlace(sample, randomSource);
}
function variance(x) {
  if (x.length === 0) {
    throw new Error("variance requires at least one data point");
  }
  return sumNthPowerDeviations(x, 2) / x.length;
}
function standardDeviation(x) {
  if (x.length === 1) {
    return 0;
  }
  const v = variance(x);
  return Math.sqrt(v);
}
var g = 607 / 128;
var LOGSQRT2PI = Math.log(Math.sqrt(2 * Math.PI));
var SQRT_2PI$1 = Math.sqrt(2 * Math.PI);
function cumulativeDistribution(z) {
  let sum2 = z;
  let tmp = z;
  for (let i = 1; i < 30; i++) {
    tmp *= z * z / (2 * i + 1);
    sum2 += tmp;
  }
  return Math.round((0.5 + sum2 / SQRT_2PI$1 * Math.exp(-z * z / 2)) * 1e4) / 1e4;
}
var standardNormalTable = [];
for (let z = 0; z <= 3.09; z += 0.01) {
  standardNormalTable.push(cumulativeDistribution(z));
}
var TWO_OVER_SQRT_PI = 2 / Math.sqrt(Math.PI);
var SQRT_2PI = Math.sqrt(2 * Math.PI);

export {
  sum,
  mean,
  sampleStandardDeviation,
  max,
  min,
  rootMeanSquare,
  shuffle,
  standardDeviation
};
