// Reading options from TOML files, and checking them. A package that uses this entry lists smol-toml and zod among its
// dependencies. Neither is loaded until it is needed.
export { checkOptions, optionTypes } from "./check";
export { parseToml, readOptionFile, resolveGameKey } from "./toml";
