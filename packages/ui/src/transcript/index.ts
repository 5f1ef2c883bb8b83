// `@arena/ui/transcript`: the renderer of a game that brings none.

export type { Choices } from "./choices";
export { PictureView } from "./picture";
export { checkPictures, recordTranscript, type Transcript } from "./record";
export { transcriptRenderer } from "./renderer";
