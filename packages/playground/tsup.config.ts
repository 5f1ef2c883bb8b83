import { library } from "../../tsup.base";

// `shims` gives the CommonJS build its `import.meta.url`.
export default library({ shims: true });
