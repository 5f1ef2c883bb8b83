import { library } from "../../tsup.base";

export default [
  library({ entry: ["src/index.ts", "src/client.ts"], shims: true }),
  // The thread that checks uploads and plays matches, so that neither can stall the pages.
  library({ entry: { "contest-thread": "src/contest-thread.ts" }, format: "cjs", dts: false, shims: true }),
];
