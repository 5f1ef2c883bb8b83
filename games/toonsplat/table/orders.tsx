import { Mode, type Target } from "@arena/toonsplat-core";
import { Choice } from "@arena/ui";
import type { Plan } from "./plan";

/** The ways to walk, in the order of their numbers, each with a little picture of it. */
export const MODES = [
  { mode: Mode.HorizontalFirst, title: "Across first", path: "M5 6h13v13M14 15l4 4 4-4" },
  { mode: Mode.VerticalFirst, title: "Up/down first", path: "M5 5v13h14M15 14l4 4-4 4" },
  { mode: Mode.Random, title: "Random", path: "M3 5h6v7h8v8M13 16l4 4 4-4" },
];

const describeMode = ({ title, path }: (typeof MODES)[number]) => [
  <svg key="picture" class="icon" viewBox="0 0 24 24" fill="none" aria-hidden="true">
    <path d={path} />
  </svg>,
  title,
];

function describeQueue(queue: Target[]): string {
  const last = queue.at(-1);
  return last ? `to ${last.x}, ${last.y}` : "idle";
}

/** Who gets the next order, and how they will walk. */
export function Orders({ plan }: { plan: Plan }) {
  const { queues, selected } = plan;
  return (
    <>
      <fieldset class="team" aria-label="Your botlets">
        {queues.map((queue, botlet) => (
          <button
            key={botlet}
            type="button"
            class={queue.length === 0 ? "idle" : undefined}
            aria-pressed={selected.includes(botlet)}
            onClick={(event) => (event.shiftKey ? plan.togglePick(botlet) : plan.pick([botlet]))}
          >
            <span class="unseen">Botlet </span>
            <b>#{botlet}</b> {describeQueue(queue)}
          </button>
        ))}
      </fieldset>
      <div class="row">
        <button type="button" class="pill" onClick={() => plan.pick([...queues.keys()])}>
          Pick all
        </button>
        <button type="button" class="pill" onClick={() => plan.stop()}>
          Clear path
        </button>
        <button
          type="button"
          class="pill"
          aria-pressed={plan.adds}
          onClick={() => plan.set({ adds: !plan.adds })}
        >
          Add to path
        </button>
      </div>
      <Choice
        label="How to walk"
        options={MODES}
        value={MODES[plan.mode]}
        titleOf={describeMode}
        onChange={({ mode }) => plan.set({ mode })}
      />
    </>
  );
}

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
