import { stylesAsText } from "@arena/ui/build";
import { noticesPlugin } from "../../scripts/notices.mjs";
import { library } from "../../tsup.base";

export default library({
  entry: ["src/index.ts", "src/node.ts"],
  loader: { ".woff2": "base64" },
  esbuildPlugins: [stylesAsText, noticesPlugin],
  // Gives the CommonJS build its `import.meta.url`.
  shims: true,
});
