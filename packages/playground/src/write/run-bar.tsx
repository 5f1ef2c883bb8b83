import { Icon } from "@arena/ui";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Rung } from "./progress";
import { SERIES_LENGTH } from "./use-runs";

const RUN_KEYS = /Mac|iP/.test(navigator.platform) ? "⌘ Enter" : "Ctrl Enter";

interface Props {
  /** Whether the view is on show, and so hears keys. */
  active: boolean;
  ladder: Rung[];
  opponent: string;
  isRunning: boolean;
  onOpponent(name: string): void;
  onStart(count: number, seed: string): void;
  onStop(): void;
}

/** Whom to play, from which seed, and the buttons that start a run. */
export function RunBar({ active, ladder, opponent, isRunning, onOpponent, onStart, onStop }: Props) {
  const [seed, setSeed] = useState("");
  useLayoutEffect(() => {
    const runOnKey = (event: KeyboardEvent): void => {
      if (!active || event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) onStart(1, seed);
    };
    addEventListener("keydown", runOnKey, { capture: true });
    return () => removeEventListener("keydown", runOnKey, { capture: true });
  });

  return (
    <div class="row run-bar">
      <button
        type="button"
        class="pill run"
        aria-label="Run"
        aria-keyshortcuts="Control+Enter Meta+Enter"
        onClick={() => onStart(1, seed)}
      >
        <Icon name="play" /> Run <kbd data-keys={RUN_KEYS} />
      </button>
      <button type="button" class="pill" onClick={() => onStart(SERIES_LENGTH, seed)}>
        Play {SERIES_LENGTH}
      </button>
      <label>
        against
        <select
          aria-label="Play against"
          value={opponent}
          onChange={({ currentTarget }) => onOpponent(currentTarget.value)}
        >
          {ladder.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <label>
        seed
        <input
          aria-label="Seed"
          placeholder="any"
          maxLength={64}
          autocomplete="off"
          value={seed}
          onInput={({ currentTarget }) => setSeed(currentTarget.value)}
        />
      </label>
      {isRunning && (
        <button type="button" class="pill stop" onClick={onStop}>
          <Icon name="stop" /> Stop
        </button>
      )}
    </div>
  );
}
