// `@arena/ui/show-plan`: plans the finals' show as plain JSON. It needs no browser.

export { type Step, titleOf } from "./screens";
export { planShow } from "./steps";
