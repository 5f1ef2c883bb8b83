// What Arena's own renderer and learning environment need of the rules. It is not public, and may change in any release.
export { planSteps, type State } from "./game";
