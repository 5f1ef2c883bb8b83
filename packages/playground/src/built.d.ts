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

declare module "*.py" {
  const text: string;
  export default text;
}
