import {
  MeasurementError
} from "./chunk-I7TIJFRU.js";

// src/study/side.ts
var SideFailure = class extends Error {
  side;
  error;
  constructor(side, error) {
    super(error.message);
    this.side = side;
    this.error = error;
  }
};
async function onSide(side, work) {
  try {
    return await work();
  } catch (error) {
    throw error instanceof MeasurementError ? new SideFailure(side, error) : error;
  }
}

export {
  SideFailure,
  onSide
};
