/**
 * All that a built-in game brings, as plain data. Its paths start from the game's folder, which has the game's name.
 * A path to code names a module whose default export fills the slot.
 */
export interface Manifest {
  /** The rules' own name: one lower-case word. */
  name: string;
  /** The name as people write it. */
  title: string;
  /** The `Game`. */
  rules: string;
  /** The page of the manual that has the rules in words. */
  rulesPage: string;
  /** What each house bot does, roughly from weakest to strongest. Each is the file of its name in `bots/`. */
  houseBots: Readonly<Record<string, string>>;
  /** A house bot against which no bot can score above a half. */
  unbeatable?: string;
  /** The SDK's names that its bots use, with spaces between, in reading order. The first is the class to extend. */
  api: string;
  /** The folder of its own part of each language's kit. */
  kits: string;
  /** Draws its matches. Without one, a match is shown as its transcript. */
  renderer?: string;
  /** Lets a person play it by hand, in the playground. */
  table?: string;
  /** Makes the `Encoding` of a match's settings, for reinforcement learning. */
  encoding?: string;
  /** With an encoding, the folder of Python files that train a bot on it. */
  learningExample?: string;
}
