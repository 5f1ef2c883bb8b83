import { library } from "../../tsup.base";

export default [
  library(),
  // The copy that serves bots with no installation beside them.
  library({ outDir: "dist/standalone", format: "esm", noExternal: [/^@arena\//], dts: false }),
];
