import { join } from "node:path";
import type { FolderListing, Project } from "../languages/driver";
import { LANGUAGES } from "../languages/drivers";
import { isBotsFault } from "../languages/errors";
import { type BotSearch, emptyListing, list } from "./listing";

/**
 * The main file of a folder that is laid out as some language's projects are.
 *
 * @param isOneBot - Whether the folder is known to be one entrant's.
 */
export function findProject(search: BotSearch, path: string, isOneBot: boolean): Project | undefined {
  const top = list(search, path);
  const listBelow = (below: string): FolderListing => {
    try {
      return below === "" ? top : list(search, join(path, below));
    } catch (error) {
      // If that folder is a bot's, this comes up again when it is read.
      if (isBotsFault(error)) return emptyListing();
      throw error;
    }
  };
  for (const language of LANGUAGES) {
    const project = language.findProject?.({ path, isOneBot, list: listBelow });
    if (project) return project;
  }
  return undefined;
}
