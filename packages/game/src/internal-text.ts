// How Arena's own packages read text and word their messages. Like ./internal, it is not public API.
export { compareText } from "./text/compare";
export { decodeText } from "./text/decode";
export { hashText } from "./text/hash";
export { countOf, describeThrown, formatCount, formatPlace, quote, quoteDifference } from "./text/quote";
export { nearest, suggest } from "./text/suggest";
