import { Image } from "./image";
import { type Runtime, Sandbox, type SandboxOptions } from "./sandbox";

/**
 * Runs code of our own in a runtime, and gives the runtime that starts from where that left off.
 *
 * @throws An `Error` with its log if the program ends.
 */
export function prepare(
  runtime: Runtime,
  { files = {}, env = {} }: Partial<Pick<SandboxOptions, "files" | "env">>,
  work: (sandbox: Sandbox) => void,
): Runtime & { image: Image } {
  let log = "";
  const streams = {
    read: () => new Uint8Array(),
    write(_stream: string, bytes: Uint8Array) {
      log += new TextDecoder().decode(bytes);
    },
  };
  const sandbox = new Sandbox(runtime, {
    files,
    env,
    cwd: "/tmp",
    args: [],
    seed: 0,
    memoryMb: 512,
    streams,
  });
  sandbox.machine.allow(60_000);
  const ending = sandbox.machine.run(() => work(sandbox));
  if (ending) throw new Error(`a runtime could not be prepared: ${JSON.stringify(ending)}\n${log}`);
  return { ...runtime, image: Image.of(sandbox.machine), files: { ...runtime.files, ...files } };
}
