import type { GameShapes } from "@arena/game";
import { formatCount } from "@arena/support/text";
import { visible } from "@arena/ui";
import { useKeys } from "@arena/ui/table";
import { useRef, useState } from "preact/hooks";
import type { TableView } from "./hold-in-sandbox";
import { labelOf } from "./labels";

/** With more actions than this, the person finds one by typing. */
const MAX_BUTTONS = 60;
const ARROWS: Record<string, string | undefined> = {
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
};

interface Props {
  view: TableView;
  shapes: GameShapes;
  /** Whether keys are heard. */
  live: boolean;
  onPlay(action: unknown): void;
}

/** The key that plays an action which is one digit, or a direction. */
function keyOf(label: string): string | undefined {
  return /^\d$/.test(label) ? label : Object.hasOwn(ARROWS, label) ? ARROWS[label] : undefined;
}

/** For a game with too many actions to list. */
function AnyAction({ view, onPlay }: Pick<Props, "view" | "onPlay">) {
  const [problem, setProblem] = useState<string>();
  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const text = String(new FormData(event.currentTarget as HTMLFormElement).get("action"));
    let action: unknown = text;
    try {
      action = JSON.parse(text);
    } catch {
      // An action that is text may be typed without quotes.
    }
    const refusal = await view.check(action);
    setProblem(refusal);
    if (!refusal) onPlay(action);
  };
  return (
    <form class="row" onSubmit={submit}>
      <label class="row">
        These are examples. Any other, as JSON:{" "}
        <input name="action" required autocomplete="off" placeholder={JSON.stringify(view.legalActions[0])} />
      </label>
      <button type="submit" class="pill">
        Play
      </button>
      {problem && (
        <p class="fault" role="alert">
          {visible(problem)}
        </p>
      )}
    </form>
  );
}

/** A button for each legal action. While the person waits, the last ones stay, so that the focus does. */
export function Actions({ view, shapes, live, onPlay }: Props) {
  const isAsked = view.legalActions.length > 0;
  const last = useRef(view.legalActions);
  if (isAsked) last.current = view.legalActions;
  const [typed, setTyped] = useState("");
  const all = last.current.map((action) => ({ action, label: labelOf(action, shapes.action) }));
  const hasMany = all.length > MAX_BUTTONS;
  const found = hasMany
    ? all.filter(({ label }) => label.toLowerCase().includes(typed.trim().toLowerCase()))
    : all;
  const keys = all.flatMap(({ action, label }) => {
    const key = keyOf(label);
    return key ? [[key, (event: KeyboardEvent) => event.repeat || onPlay(action)]] : [];
  });
  useKeys(live, Object.fromEntries(keys));
  return (
    <>
      {hasMany && (
        <label class="row">
          Find among {formatCount(all.length)}{" "}
          <input type="search" value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
        </label>
      )}
      <div class="actions">
        {found.slice(0, MAX_BUTTONS).map(({ action, label }, index) => (
          <button
            key={index}
            type="button"
            aria-disabled={!isAsked}
            aria-keyshortcuts={keyOf(label)}
            onClick={() => onPlay(action)}
          >
            {visible(label)}
          </button>
        ))}
      </div>
      {keys.length > 0 && (
        <p class="quiet">The {keys[0][0].length === 1 ? "number" : "arrow"} keys play too.</p>
      )}
      {!view.listsEveryAction && <AnyAction view={view} onPlay={onPlay} />}
    </>
  );
}
