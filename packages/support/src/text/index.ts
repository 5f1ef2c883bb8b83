// Reading text and wording messages. All of it works in a browser too.

export { compareText } from "./compare";
export { decodeText } from "./decode";
export { hashText } from "./hash";
export { InputError } from "./input-error";
export {
  capitalise,
  countOf,
  describeThrown,
  formatCount,
  formatPlace,
  listSome,
  quote,
  quoteDifference,
} from "./quote";
export { shellLine, shellWord } from "./shell";
export { nearest, suggest } from "./suggest";
