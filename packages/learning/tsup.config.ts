import { library } from "../../tsup.base";

export default [
  library({ shims: true }),
  library({ entry: { "env-helper": "src/helper/main.ts" }, format: "cjs", dts: false }),
];
