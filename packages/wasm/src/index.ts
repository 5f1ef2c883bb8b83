export type { Streams } from "./host/descriptors";
export type { Content } from "./host/files";
export { Image } from "./host/image";
export type { Ending } from "./host/machine";
export { prepare } from "./host/prepare";
export { HOME, type Runtime, Sandbox, type SandboxOptions, withoutHome } from "./host/sandbox";
export { HostCall, host } from "./inside/host-calls";
export type { InsideNode } from "./inside/node";
export { javascriptRuntime, runJavaScript } from "./runtimes/javascript";
export { describeTrap } from "./runtimes/program-trap";
export { pythonRuntime, runPython, runPythonScript, withPythonKit } from "./runtimes/python";
export { FUEL_PER_MS, HANDOVER_MS } from "./runtimes/rates";
export {
  beginProgram,
  continueProgram,
  meterProgram,
  programRuntime,
  runProgram,
} from "./runtimes/wasi-program";
