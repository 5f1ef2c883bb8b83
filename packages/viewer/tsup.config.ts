import { library } from "../../tsup.base";

export default library({
  entry: ["src/index.ts", "src/node.ts", "src/internal-show.ts"],
  loader: { ".css": "text", ".woff2": "base64" },
  // Gives the CommonJS build its `import.meta.url`.
  shims: true,
});
