import { library } from "../../tsup.base";

export default [
  library({ shims: true }),
  // The playground and the command bundle this. The workspace takes its types from the source.
  library({ entry: ["src/client.ts"], format: "esm", dts: false }),
  // The thread that checks uploads and plays matches, so that neither can stall the pages.
  library({ entry: { "contest-thread": "src/contest-thread.ts" }, format: "cjs", dts: false, shims: true }),
];
