// What Arena's own renderer needs of the rules. It is not public, and may change in any release.
export type { State } from "./game";
