import { type EntryContext, type FoundBot, findBots } from "./find";
import { refuseBroken } from "./left-out";
import { type MainFile, type ReadBot, readBot } from "./read-entries";

/** @throws An `InputError` that names the entry and why it is no bot. */
export async function findOneBot(context: EntryContext, entry: string): Promise<FoundBot> {
  const { bots, broken } = await findBots(context, [{ entries: [entry] }]);
  if (broken.length > 0) throw refuseBroken(broken);
  return bots[0];
}

/** @throws An `InputError` that names the entry and why it cannot be found or read. */
export async function readOneBot(
  context: EntryContext,
  entry: string,
  onMainFile?: (mainFile: MainFile) => void,
): Promise<ReadBot> {
  const read = await readBot(context, await findOneBot(context, entry), onMainFile);
  if ("reason" in read) throw refuseBroken([read]);
  return read;
}
