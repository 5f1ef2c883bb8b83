// Modules that scripts/build-site.mjs makes from the SDK, the kits, the compiler and the manual.

declare module "playground:manuals" {
  /** A class, function or constant, or a member of one. */
  export interface ApiEntry {
    name: string;
    signature: string;
    doc: string;
    members: ApiEntry[];
  }
  const manuals: Record<
    "boulders" | "toonsplat",
    { rulesHtml: string } & Record<"typescript" | "python", { starter: string; api: ApiEntry[] }>
  >;
  export default manuals;
}

declare module "playground:declarations" {
  /** The text of each declaration file, by its path. */
  const declarations: Record<string, string>;
  export default declarations;
}

declare module "playground:python-files" {
  /** Pyodide's files, gzipped and in base64, each game's kit, and what Pyodide checks its version against. */
  const files: { packed: Record<string, string>; kits: Record<string, string>; lockInfo: object };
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
