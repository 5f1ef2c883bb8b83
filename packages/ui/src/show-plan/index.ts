// `@arena/ui/show-plan`: plans the finals' show as plain JSON. It needs no browser.

export type { Step } from "./screens";
export { planShow } from "./steps";
export { titleOf } from "./titles";
