const KEYS = [
  ["← ↑ → ↓", "Choose a square"],
  ["Enter", "Send the botlet there. With Shift, add to its path"],
  ["0–9", "Pick that botlet"],
  ["N", "Pick the next botlet"],
  ["A", "Pick all"],
  ["X", "Clear its path"],
  ["M", "Change how to walk"],
  ["Space", "Play one tick"],
  ["T", "Start or pause the timer"],
];

/** The rest of the rules, and the keys. */
export function Help() {
  return (
    <details>
      <summary>More rules, and keys</summary>
      <p>
        A botlet takes one step each tick, and paints the square that it lands on, even over the other colour.
        Where both teams land, the one with more botlets there gets the square. If they are level, it is wiped
        clean.
      </p>
      <dl class="keys">
        {KEYS.map(([key, does]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
