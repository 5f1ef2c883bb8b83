import { loadScript } from "../shell/scripts";
import type { CompilerRequests } from "./worker";

let worker: Worker | undefined;

/** Asks the compiler, which is loaded on first use. It rejects with a sentence for the user. */
export async function askTypeScript<Name extends keyof CompilerRequests>(
  name: Name,
  ...values: Parameters<CompilerRequests[Name]>
): Promise<ReturnType<CompilerRequests[Name]>> {
  const code = await loadScript("typescript");
  worker ??= new Worker(URL.createObjectURL(code));
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ name, values }, [port2]);
  const { data } = await new Promise<MessageEvent>((resolve) => {
    port1.onmessage = resolve;
  });
  port1.close();
  if ("failure" in data) throw new Error(`TypeScript failed on this text: ${data.failure}`);
  return data.result;
}
