import { library } from "../../tsup.base";

// `shims` gives the CommonJS build its `import.meta.url`.
export default library({
  shims: true,
  // In one ES module, the compiler would be imported at once, and not when a game first needs it.
  esbuildOptions(options, { format }) {
    options.splitting = format === "esm";
  },
});
