import { buffer } from "node:stream/consumers";
import { planStarter } from "@arena/runner/internal/server";
import { ZipFile } from "yazl";
import { loadGame } from "./setup";

/** What `arena new` would write, as a zip. */
export async function packKit(file: string, handout?: Readonly<Record<string, string>>): Promise<Uint8Array> {
  const zip = new ZipFile();
  for (const [name, content] of planStarter({ game: (await loadGame()).package, file, handout }, file))
    zip.addBuffer(Buffer.from(content), name);
  zip.end();
  return buffer(zip.outputStream);
}
