import { Icon, type IconName } from "../basics/icon";
import type { Command } from "../renderer/command";
import type { Cursor } from "../renderer/cursor";
import { keyCaps } from "./keys";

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
