import { library } from "../../tsup.base";

export default [
  library({
    entry: ["src/index.ts", "src/internal.ts", "src/internal-text.ts", "src/internal-results.ts"],
    splitting: undefined,
  }),
  // stubborn-fs comes only as an ES module, which the CommonJS build could not load, so it is built in.
  library({ entry: ["src/internal-files.ts"], outDir: "dist/files" }),
];
