// The plan of the finals' show, for Arena's own server. It needs no browser, and is no public API.

export { gameTitle } from "./renderers";
export type { Step } from "./site/show/screens";
export { planShow } from "./site/show/steps";
export { titleOf } from "./site/show/titles";
