import { toggleFullScreen, type ViewRoot } from "../basics";
import { type Command, type Cursor, toggle } from "../renderer";
import type { OpenedMatch } from "./open";

/** The commands that every game has. */
export function commonCommands({ turnName, speeds, length, replay }: OpenedMatch, view: ViewRoot) {
  const stride = (length ?? replay.turns) > 1000 ? 100 : 10;
  const changeSpeed = (by: number) => (cursor: Cursor) =>
    cursor.setSpeed(speeds[speeds.indexOf(cursor.speed) + by] ?? cursor.speed);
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
    goTo: {
      key: "g",
      label: `Go to a ${turnName} by number`,
      run: () => view.root.querySelector<HTMLElement>(".go-to")?.focus(),
    },
    faster: { key: "+", label: "Faster", run: changeSpeed(1) },
    slower: { key: "-", label: "Slower", run: changeSpeed(-1) },
    enlarge: toggle("large-logs", false, { key: "e", label: "Enlarge the logs" }),
    spoilers: {
      key: "n",
      label: "No spoilers",
      run: (at) => at.setSpoilers(!at.spoilers),
      isOn: (at) => !at.spoilers,
    },
    theme: { key: "t", label: "Light or dark", run: view.switchTheme },
    screen: { key: "f", label: "Full screen", run: () => toggleFullScreen(view.root) },
    help: { key: "?", label: "Keys", run: (at) => at.flip("help") },
  } satisfies Record<string, Command>;
}

export type CommonCommands = ReturnType<typeof commonCommands>;
