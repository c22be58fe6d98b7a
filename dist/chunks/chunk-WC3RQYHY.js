// src/model/testbed-family.ts
function familyOf({ id, cpu, label, arch, os, gpu, cores }) {
  return cpu === void 0 ? id : JSON.stringify([label ?? cores, arch, os, gpu]);
}

export {
  familyOf
};
