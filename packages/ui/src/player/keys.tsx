import { useContext, useLayoutEffect } from "preact/hooks";
import { Icon, type IconName, RootContext } from "../basics";
import type { Command, Cursor } from "../renderer";

export function keyCaps({ key }: Command): string[] {
  const signs: Record<string, string> = { ArrowLeft: "←", ArrowRight: "→", "-": "−" };
  return key.split(/\+(?=.)/).map((cap) => signs[cap] ?? (cap.length === 1 ? cap.toUpperCase() : cap));
}

function keyOf({ key, shiftKey }: KeyboardEvent): string {
  if (key === " ") return "Space";
  // "+" without Shift, on many keyboards.
  if (key === "=") return "+";
  // A sign such as "?" is the same command whether or not this keyboard needs Shift for it.
  if (!/^[a-z]/i.test(key)) return key;
  return `${shiftKey ? "Shift+" : ""}${key.length === 1 ? key.toLowerCase() : key}`;
}

/** Whether the element with the focus has its own use for a key. */
function belongsTo(element: EventTarget, key: string): boolean {
  if (element instanceof HTMLInputElement) return element.type !== "range";
  return element instanceof HTMLButtonElement && key === "Space";
}

/** Runs commands on their keys. While the help is open, only its own key is heard. */
export function useCommandKeys(commands: Command[], help: Command, cursor: Cursor): void {
  const { events } = useContext(RootContext);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = keyOf(event);
      if (event.ctrlKey || event.metaKey || event.altKey || belongsTo(event.composedPath()[0], key)) return;
      const heard = cursor.isFlipped("help") ? [help] : commands;
      const command = heard.find((candidate) => candidate.key === key);
      if (!command || (command.spoils && !cursor.spoilers)) return;
      event.preventDefault();
      event.stopPropagation();
      command.run(cursor);
    };
    events.addEventListener("keydown", onKey);
    return () => events.removeEventListener("keydown", onKey);
  }, [commands, help, cursor, events]);
}

interface ButtonProps {
  command: Command;
  cursor: Cursor;
  icon?: IconName;
  look?: "main" | "small";
}

export function CommandButton({ command, cursor, icon, look }: ButtonProps) {
  return (
    <button
      type="button"
      class={`${icon ? "round" : "pill"} ${look ?? ""}`}
      title={`${command.label} (${keyCaps(command).join(" ")})`}
      aria-label={icon && command.label}
      aria-pressed={command.isOn?.(cursor)}
      aria-disabled={command.isSpent?.(cursor)}
      onClick={() => command.run(cursor)}
    >
      {icon ? <Icon name={icon} /> : command.button}
      {!icon && <kbd>{keyCaps(command).join(" ")}</kbd>}
    </button>
  );
}
