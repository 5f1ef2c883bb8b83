// `@arena/ui/page`: a view's place in a page, and the page's address.

export { readAddress, setInAddress, spoilersInAddress, syncAddress, turnInAddress } from "./address";
export { attach, decodeBase64, fillWindow } from "./attach";
export { useKeptPlace, useVisit, type Visit } from "./visit";
