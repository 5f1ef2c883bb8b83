// `@arena/ui/transcript`: the renderer of a game that brings none.

export { recordTranscript, TRANSCRIPT_VERSION, type Transcript } from "./record";
export { transcriptRenderer } from "./renderer";
