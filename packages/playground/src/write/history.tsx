import { IconButton, useModal } from "@arena/ui";
import "./history.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Draft } from "../drafts";
import type { HistoryEntry, HistoryReason } from "../drafts/keeper";
import { LANGUAGES } from "../languages";

const REASONS: Record<HistoryReason, string> = {
  starter: "Before going back to the starter",
  open: "Before opening a file",
  restore: "Before restoring another",
  deletion: "Before a large deletion",
  conflict: "Set aside for another text",
  browser: "Left in a browser",
};

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

interface Props {
  draft: Draft;
  onRestore(text: string): void;
  onClose(): void;
}

/** The texts that a draft has had, to read, restore or delete. It is open for as long as it is rendered. */
export function History({ draft: { keeper, language }, onRestore, onClose }: Props) {
  const dialog = useModal();
  const [history, setHistory] = useState<HistoryEntry[]>();
  const [chosen, choose] = useState<HistoryEntry>();
  const [read, setRead] = useState<{ of: HistoryEntry; text: string }>();
  const [failure, fail] = useState<Error>();
  const text = read?.of === chosen ? read?.text : undefined;

  async function load(): Promise<void> {
    const list = await keeper.listHistory();
    setHistory(list);
    choose(list[0]);
  }
  useLayoutEffect(() => void load().catch(fail), []);
  useEffect(() => {
    let isChosen = true;
    fail(undefined);
    if (chosen) keeper.readHistory(chosen.id).then((text) => isChosen && setRead({ of: chosen, text }), fail);
    return () => {
      isChosen = false;
    };
  }, [chosen]);
  const close = (): void => dialog.current?.close();
  const remove = ({ id }: HistoryEntry): void => {
    if (confirm("Delete this text for good?")) keeper.deleteFromHistory(id).then(load).catch(fail);
  };

  return (
    <dialog ref={dialog} class="box history" aria-label="History" onClose={onClose}>
      <header>
        <h2>History of {LANGUAGES[language].file}</h2>
        <IconButton icon="close" label="Close" onClick={close} />
      </header>
      <p class={failure ? "fault" : "quiet"} role="status">
        {failure?.message ??
          (history
            ? `${chosen ? "" : "It is empty. "}Whatever replaces your draft leaves the old text here.`
            : "Loading…")}
      </p>
      {chosen && (
        <>
          <ol>
            {history?.map((earlier) => (
              <li key={earlier.id}>
                <button type="button" aria-pressed={earlier === chosen} onClick={() => choose(earlier)}>
                  <b>{TIME.format(new Date(earlier.keptAt))}</b> {REASONS[earlier.reason]}
                </button>
              </li>
            ))}
          </ol>
          <textarea readOnly wrap="off" aria-label="The earlier text" value={text ?? ""} />
          <footer>
            <button type="button" class="pill" onClick={() => remove(chosen)}>
              Delete…
            </button>
            <button
              type="button"
              class="pill main"
              disabled={text === undefined}
              onClick={() => {
                close();
                onRestore(text as string);
              }}
            >
              Restore
            </button>
          </footer>
        </>
      )}
    </dialog>
  );
}
