// `@arena/ui/show`: the screens of the finals' show.

export { Controls, Footer, oneClick } from "./controls";
export { Crowd } from "./crowd";
export { FinalsShow } from "./finals-show";
export { type MatchProps, NoReplay } from "./match-step";
