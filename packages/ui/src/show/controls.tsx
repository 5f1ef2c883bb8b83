import { useContext, useLayoutEffect } from "preact/hooks";
import { IconButton, Meter, RootContext, toggleFullScreen } from "../basics";

/** What a presenter can do. */
export interface Actions {
  next(): void;
  back(): void;
  pause?(): void;
  /** Whether going on only ends the match that is playing. */
  endsMatch?: boolean;
}

/** A presenter's remote sends Page Up and Page Down, or arrows. */
const KEYS = new Map<string, "next" | "back" | "pause" | "screen" | "theme">([
  [" ", "next"],
  ["ArrowRight", "next"],
  ["PageDown", "next"],
  ["ArrowLeft", "back"],
  ["PageUp", "back"],
  ["Backspace", "back"],
  ["k", "pause"],
  ["f", "screen"],
  ["t", "theme"],
]);

/** A click's handler that ignores the second half of a double click, which would take a second step. */
export function oneClick(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => (detail > 1 ? undefined : act());
}

export function KeyHints() {
  return (
    <p class="hints quiet">
      <kbd>Space</kbd> or <kbd>→</kbd> goes on · <kbd>←</kbd> goes back · <kbd>K</kbd> pauses a match ·{" "}
      <kbd>F</kbd> fills the screen · <kbd>T</kbd> light or dark
    </p>
  );
}

/** The presenter's buttons and keys. The keys are heard before the player's, so they mean the same during a match. */
export function Controls(actions: Actions) {
  const { root, switchTheme } = useContext(RootContext);
  useLayoutEffect(() => {
    const all = { ...actions, screen: () => toggleFullScreen(root), theme: switchTheme };
    const onKey = (event: KeyboardEvent): void => {
      const action = KEYS.get(event.key.length === 1 ? event.key.toLowerCase() : event.key);
      const [target] = event.composedPath();
      const isTyping = target instanceof HTMLInputElement && target.type !== "range";
      if (!action || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      event.stopPropagation();
      // A key that is held a moment too long must not reveal the winner.
      if (!event.repeat) all[action]?.();
    };
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  });
  const onward = actions.endsMatch ? "Go to the match's end" : "Go on";
  return (
    <>
      <IconButton icon="previous" title="Back (←)" label="Back" onClick={oneClick(actions.back)} />
      <IconButton
        icon="next"
        look="main"
        title={`${onward} (Space)`}
        label={onward}
        onClick={oneClick(actions.next)}
      />
    </>
  );
}

export interface FooterProps {
  /** A step's place among the steps, and their number. */
  position: { index: number; steps: number };
  /** The address of the full results, which the last step offers. */
  exit?: string;
  /** Without them, the step is only watched. */
  actions?: Actions;
}

export function Footer({ position: { index, steps }, exit, actions }: FooterProps) {
  return (
    <footer>
      <Meter part={index} whole={steps - 1} label={`Step ${index + 1} of ${steps}`} />
      {index === steps - 1 && exit && (
        <a class="pill" href={exit}>
          All results
        </a>
      )}
      {actions && <Controls {...actions} />}
    </footer>
  );
}
