// All that a thread can be asked to do. The compiler refuses two jobs of one name.
export * from "../about/jobs";
export * from "../copies/jobs";
export * from "../downloads/jobs";
export * from "../drafts/jobs";
export * from "../finals/jobs";
export * from "../ladder/jobs";
export * from "../matches/jobs";
export * from "../milestones/jobs";
export { describeGame } from "../options/describe-game";
export * from "../seasons/jobs";
export { close } from "../threads/worker";
export * from "../versions/jobs";
