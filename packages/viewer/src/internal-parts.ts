// The viewer's parts, for the pages of Arena's own server. It is no public API, and is not built: those pages bundle
// it from source, so that they and the parts share one copy of Preact.
export { fillWindow } from "./pages/page";
export { Problem } from "./shell/problem";
