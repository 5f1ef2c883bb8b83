/** How a picture's actions are offered to a person who is playing by hand. */
export interface Choices {
  /** Whether the action of a shape or a cell may be played now. Nothing else answers to a click. */
  isLegal(action: unknown): boolean;
  /** A legal action in a few words, for screen readers. */
  describe(action: unknown): string;
  play(action: unknown): void;
}

/** Whether a key is one that presses a button. */
export function isPress({ key }: KeyboardEvent): boolean {
  return key === "Enter" || key === " ";
}
