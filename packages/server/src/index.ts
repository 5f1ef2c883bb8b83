export { TOPICS } from "./api/topics";
