import type { Game } from "@arena/game";
import { MAX_REPLAY_BYTES } from "@arena/game/internal";
import { RENDERER_STYLES, shownGame } from "@arena/games/shown";
import { IconButton, Mascot, Problem, type ProblemText, RootContext } from "@arena/ui";
import { type Opened, type OpenedMatch, openRecording, Player, type Recording } from "@arena/ui/player";
import player from "@arena/ui/player.css";
import type { Cursor } from "@arena/ui/renderer";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import opener from "./opener.css";

export const OPENER_STYLES = [player, opener, ...RENDERER_STYLES];

async function readFile(file: File): Promise<Recording> {
  if (file.size > MAX_REPLAY_BYTES) {
    return { problem: `the file is larger than the limit of ${MAX_REPLAY_BYTES / 2 ** 20} MB.` };
  }
  try {
    return { replay: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    return { problem: "the file could not be read. If it is a folder, choose a replay inside it." };
  }
}

/** @returns Whether a file is being dragged over the viewer. */
function useDrop(onFile: (file: File | undefined) => void): boolean {
  const { events } = useContext(RootContext);
  const [dragging, setDragging] = useState(false);
  useLayoutEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") onFile(event.dataTransfer.files[0]);
    };
    const types = ["dragover", "dragleave", "drop"] as const;
    for (const type of types) events.addEventListener(type, onDrag);
    return () => {
      for (const type of types) events.removeEventListener(type, onDrag);
    };
  }, [events, onFile]);
  return dragging;
}

export interface OpenerProps {
  /** Already loaded with `opened`. */
  cursor: Cursor;
  opened: Opened | null;
  game?: Game;
  firstNotice?: ProblemText | null;
  /** The user has opened a file, and the cursor is loaded with it. It should come back as `opened`. */
  onOpen(match: OpenedMatch, fileName: string): void;
}

/** The player, with drag and drop and a file picker to give it another replay. A broken file changes nothing. */
export function Opener({ cursor, opened, game, firstNotice = null, onOpen }: OpenerProps) {
  const { root } = useContext(RootContext);
  const [notice, setNotice] = useState(firstNotice);
  const picker = useRef<HTMLInputElement>(null);
  const openFile = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    const next = openRecording(await readFile(file), { builtIn: shownGame, own: game });
    if ("replay" in next) {
      cursor.load(next);
      setNotice(null);
      onOpen(next, file.name);
    } else setNotice({ title: `${next.title}: ${file.name}`, causes: next.causes });
    root.focus({ preventScroll: true });
    // Otherwise, choosing the same file again after a new match would be no change.
    if (picker.current) picker.current.value = "";
  };
  const dragging = useDrop(openFile);
  const pick = (): void => picker.current?.click();

  return (
    <div class={dragging ? "opener dragging" : "opener"}>
      <input type="file" hidden ref={picker} onChange={(event) => openFile(event.currentTarget.files?.[0])} />
      {opened && "replay" in opened ? (
        <Player match={opened} cursor={cursor}>
          <IconButton icon="open" label="Open a replay" onClick={pick} />
        </Player>
      ) : (
        <div class="welcome">
          <div class="greeters">
            <Mascot seat={0} />
            <Mascot seat={1} />
          </div>
          <h1>Drop a replay here</h1>
          {opened && <Problem {...opened} />}
          <button type="button" class="pill main" onClick={pick}>
            Choose a file
          </button>
          <p class="quiet">
            <code>arena match GAME BOT BOT --replay FILE</code> makes one.
            <br />
            It opens in this page, and is not sent anywhere.
          </p>
        </div>
      )}
      {notice && (
        <div class="notice">
          <Problem {...notice} />
          <IconButton icon="close" label="Close the notice" onClick={() => setNotice(null)} />
        </div>
      )}
    </div>
  );
}
