import type { Settings, TimeControl } from "@arena/game";
import type { Theme } from "@arena/ui";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameDescription } from "../description";
import type { ContestConfig } from "./contest";

/** What every view shares. */
export interface Playground {
  game: GameDescription;
  /** The contest's settings, or else the game's defaults. */
  settings: Settings;
  /** The contest's clock, or else the game's. */
  time: TimeControl | null;
  contest: ContestConfig | undefined;
  /** The theme that the user chose. Without one, the page follows the system. */
  theme: Theme | undefined;
  /** Turns the page to a game, unless a contest has fixed it. */
  chooseGame(game: GameDescription): void;
}

/** Carries the {@link Playground} to the views. */
export const PlaygroundContext = createContext<Playground>(undefined as never);

/** The game, settings and theme that the page is on. */
export function usePlayground(): Playground {
  return useContext(PlaygroundContext);
}
