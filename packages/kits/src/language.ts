import type { KitGame } from "./types";

/** How kits are written in one language. */
export interface KitWriter {
  /** The name of the file that a bot imports, includes or extends. */
  mainFile(game: string): string;
  /** Every file of a game's kit, by name. */
  write(game: KitGame, mainFile: string): Record<string, string>;
}
