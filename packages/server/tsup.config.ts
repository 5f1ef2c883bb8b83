import { library } from "../../tsup.base";

export default [
  library({ shims: true }),
  // The thread that checks uploads and plays matches, so that neither can stall the pages.
  library({ entry: { "contest-thread": "src/contest-thread.ts" }, format: "cjs", dts: false, shims: true }),
];
