// `@arena/ui/renderer`: what a game's renderer is written against.

export { type Command, jumps, toggle } from "./command";
export { Cursor, useCursor } from "./cursor";
export {
  drawingCommands,
  drawingsAt,
  fitLabel,
  leadChanges,
  type Marker,
  type MarkerKind,
  type Renderer,
  type Rendering,
  SECOND_SEATS_VIEW,
  type ShownGame,
  type Viewpoint,
} from "./rendering";
export { toCurve, turnsToPlot } from "./series";
