import { useContext, useLayoutEffect } from "preact/hooks";
import { type Shell, ShellContext } from "../shell/attach";
import { Icon, type IconName } from "../shell/icon";
import type { Cursor } from "./cursor";
import type { Show } from "./show";

/** A row of the one table from which key handling, buttons, tooltips and the help all come. */
export interface Command {
  /** As `KeyboardEvent.key` gives it, with "Shift+" before a named key, and "Space" for " ". */
  key: string;
  label: string;
  run(cursor: Cursor): void;
  /** The words on its button, for a game's command that has one. */
  button?: string;
  /** For a switch, whether it is on. */
  isOn?(cursor: Cursor): boolean;
}

/** A command for a switch that the cursor keeps under `name`. */
export function toggle(
  name: string,
  usual: boolean,
  words: Pick<Command, "key" | "label" | "button">,
): Command {
  return { ...words, run: (cursor) => cursor.flip(name), isOn: (cursor) => cursor.isFlipped(name) !== usual };
}

/** Commands for the next and the previous of some turns, which are in order. Shift goes back. */
export function jumps(key: string, what: string, turns: ArrayLike<number>, button?: string): Command[] {
  const list = Array.from(turns);
  const next = (cursor: Cursor): void =>
    cursor.arriveAt(list.find((turn) => turn > cursor.turn) ?? cursor.turn);
  const previous = (cursor: Cursor): void =>
    cursor.arriveAt(list.findLast((turn) => turn < cursor.turn) ?? cursor.turn);
  if (list.length === 0) return [];
  return [
    { key, label: `Next ${what}`, run: next, button },
    { key: `Shift+${key}`, label: `Previous ${what}`, run: previous },
  ];
}

export function commonCommands({ turnName, speeds, replay }: Show, shell: Shell) {
  const stride = replay.turns > 1000 ? 100 : 10;
  const changeSpeed = (by: number) => (cursor: Cursor) =>
    cursor.setSpeed(speeds[speeds.indexOf(cursor.speed) + by] ?? cursor.speed);
  const fullScreen = (): void => {
    const change = document.fullscreenElement ? document.exitFullscreen() : shell.root.requestFullscreen?.();
    // A frame may forbid it, and then the viewer simply stays as it is.
    change?.catch(() => undefined);
  };
  return {
    play: { key: "Space", label: "Play or pause", run: (at) => (at.playing ? at.pause() : at.play()) },
    next: { key: "ArrowRight", label: `Next ${turnName}`, run: (at) => at.arriveAt(at.turn + 1) },
    previous: { key: "ArrowLeft", label: `Previous ${turnName}`, run: (at) => at.seek(at.turn - 1) },
    on: {
      key: "Shift+ArrowRight",
      label: `On ${stride} ${turnName}s`,
      run: (at) => at.seek(at.turn + stride),
    },
    back: {
      key: "Shift+ArrowLeft",
      label: `Back ${stride} ${turnName}s`,
      run: (at) => at.seek(at.turn - stride),
    },
    first: { key: "Home", label: "To the start", run: (at) => at.seek(0) },
    last: { key: "End", label: "To the end", run: (at) => at.seek(at.end) },
    faster: { key: "+", label: "Faster", run: changeSpeed(1) },
    slower: { key: "-", label: "Slower", run: changeSpeed(-1) },
    theme: { key: "t", label: "Light or dark", run: shell.switchTheme },
    screen: { key: "f", label: "Full screen", run: fullScreen },
    help: { key: "?", label: "Keys", run: (at) => at.flip("help") },
  } satisfies Record<string, Command>;
}

export type CommonCommands = ReturnType<typeof commonCommands>;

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

export function useKeys(commands: Command[], cursor: Cursor): void {
  const { events } = useContext(ShellContext);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const key = keyOf(event);
      if (key === "Space" && event.composedPath()[0] instanceof HTMLButtonElement) return;
      const command = commands.find((candidate) => candidate.key === key);
      if (!command) return;
      event.preventDefault();
      event.stopPropagation();
      command.run(cursor);
    };
    events.addEventListener("keydown", onKey);
    return () => events.removeEventListener("keydown", onKey);
  }, [commands, cursor, events]);
}

interface ButtonProps {
  command: Command;
  cursor: Cursor;
  icon?: IconName;
  main?: boolean;
}

export function CommandButton({ command, cursor, icon, main }: ButtonProps) {
  const { root } = useContext(ShellContext);
  const onClick = (event: MouseEvent): void => {
    // After a click, Space should play, and not press this button again.
    if (event.detail > 0) root.focus({ preventScroll: true });
    command.run(cursor);
  };
  return (
    <button
      type="button"
      class={icon ? `round${main ? " main" : ""}` : "pill"}
      title={`${command.label} (${keyCaps(command).join(" ")})`}
      aria-label={icon && command.label}
      aria-pressed={command.isOn?.(cursor)}
      onClick={onClick}
    >
      {icon ? <Icon name={icon} /> : command.button}
      {!icon && <kbd>{keyCaps(command).join(" ")}</kbd>}
    </button>
  );
}
