// The entry of typescript.js: the compiler, in a worker of the page's own. It reads a draft, and never runs it.
import { compile } from "./compile";
import { explainAt, explainSuggestion, findErrors, suggest } from "./service";

const requests = { compile, findErrors, suggest, explainSuggestion, explainAt };

/** All that the worker does. */
export type CompilerRequests = typeof requests;

self.onmessage = ({ data: { name, values }, ports: [port] }) => {
  try {
    port.postMessage({ result: Reflect.apply(requests[name as keyof CompilerRequests], undefined, values) });
  } catch (error) {
    port.postMessage({ failure: String(error) });
  }
};
