// `@arena/ui/show`: the screens of the finals' show.

export { Controls, Footer, oneClick } from "./controls";
export { type MatchProps, NoReplay } from "./duel-slide";
export { FinalsShow } from "./finals-show";
export { Crowd } from "./places-slide";
