// `@arena/ui/show-plan`: plans the finals' show as plain JSON. It needs no browser.

export {
  type Duel,
  PLACES_A_SCREEN,
  type Place,
  type Road,
  type Screen,
  type Step,
  titleOf,
} from "./screens";
export { planShow } from "./steps";
