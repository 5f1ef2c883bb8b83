// Modules that scripts/build-site.mjs makes from the SDK, the kits, the compiler and the manual.

declare module "playground:games" {
  const descriptions: import("./description").GameDescription[];
  export default descriptions;
}

declare module "playground:declarations" {
  /** The text of each declaration file, by its path. */
  const declarations: Record<string, string>;
  export default declarations;
}

declare module "playground:python-files" {
  /** Pyodide's files, gzipped and in base64, and what Pyodide checks its version against. */
  const files: { packed: Record<string, string>; lockInfo: object };
  export default files;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: import("pyodide").PyodideConfig["createPyodideModule"];
  export default createPyodideModule;
}

declare module "*.py" {
  const text: string;
  export default text;
}
