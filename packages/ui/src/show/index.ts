// `@arena/ui/show`: the screens of the finals' show.

export { oneClick } from "./controls";
export { Crowd } from "./crowd";
export { Featured, type MatchProps, Screened } from "./featured";
export { FinalsShow } from "./finals-show";
