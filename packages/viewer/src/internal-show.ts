// The plan of the finals' show, for Arena's own server. It needs no browser, and is no public API.

export { gameTitle } from "./renderers";
export { planShow, type Step } from "./site/show/steps";
