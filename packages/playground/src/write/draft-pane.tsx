import "./draft-pane.css";
import { Choice, Icon } from "@arena/ui";
import type { EditorView } from "@codemirror/view";
import { useEffect, useRef, useState } from "preact/hooks";
import { chooseLanguage, offeredLanguages, useDraft } from "../drafts";
import { LANGUAGES } from "../languages";
import { useContestStatus } from "../shell/contest-status";
import { usePlayground } from "../shell/context";
import { ContestStrip } from "./contest-strip";
import { Editor, showFaultLine } from "./editor/editor";
import { fileActions } from "./files";
import { History } from "./history";
import { type Feedback, Notice, type SetFeedback } from "./notice";
import { NamesakeNotice, SavingNotice, whereKept } from "./saving";
import { useHandIn } from "./use-hand-in";

/** The editor, with its buttons above and its messages below. */
export function DraftPane({ latest, report }: { latest?: Feedback; report: SetFeedback }) {
  const { game, contest } = usePlayground();
  const status = useContestStatus();
  const draft = useDraft(game);
  const editor = useRef<EditorView | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [isHistoryOpen, setHistoryOpen] = useState(false);
  const goToLine = (line: number): void => {
    showFaultLine(editor.current as EditorView, line);
    editor.current?.focus();
  };
  const files = fileActions(game, report);
  const entry = useHandIn(report);
  const feedback = latest?.draft.key === draft.key ? latest : undefined;
  // Once the draft has changed, the words stay, for whoever is mending it, but lose their colour.
  const isOld = feedback?.draft.text !== draft.text;
  const tone = isOld ? "plain" : feedback.tone;
  const { line, undo } = feedback ?? {};
  const action = line
    ? { title: `Go to line ${line}`, run: () => goToLine(line) }
    : undo && { title: "Undo", run: undo };
  useEffect(() => {
    showFaultLine(editor.current as EditorView, tone === "bad" ? line : undefined);
  }, [feedback]);
  const tools = [
    { icon: "open", title: "Open", hint: "Open a bot's file", run: () => picker.current?.click() },
    {
      icon: "download",
      title: "Download",
      hint: `Download ${LANGUAGES[draft.language].file}`,
      run: files.download,
    },
    { icon: "restart", title: "Starter", hint: "Go back to the starter", run: files.restart },
  ] as const;

  return (
    <section class="draft" aria-label="Your bot">
      <div class="row draft-tools">
        <Choice
          label="Language"
          options={offeredLanguages()}
          titleOf={(language) => LANGUAGES[language].title}
          value={draft.language}
          onChange={chooseLanguage}
        />
        {tools.map(({ icon, title, hint, run }) => (
          <button key={title} type="button" class="pill tool" title={hint} aria-label={title} onClick={run}>
            <Icon name={icon} /> <span>{title}</span>
          </button>
        ))}
        {contest && (
          <button
            type="button"
            class="pill main"
            disabled={entry.isBusy || (status.leftMs === 0 && !status.entrant?.isFileLost)}
            onClick={() => entry.handIn(contest)}
          >
            <Icon name="upload" /> Hand in
          </button>
        )}
        <input
          ref={picker}
          type="file"
          accept=".ts,.js,.py,.cpp,.txt"
          hidden
          onChange={async ({ currentTarget }) => {
            for (const file of [...(currentTarget.files ?? [])]) await files.open(file);
            currentTarget.value = "";
          }}
        />
      </div>
      {contest && <ContestStrip {...status} contest={contest} />}
      <Editor draft={draft} viewRef={editor} onLargeDeletion={files.keepDeleted} />
      {feedback && (
        <Notice tone={tone} action={action} onClose={() => report(undefined)}>
          {isOld && <p class="old">Before your latest changes:</p>}
          {feedback.words}
        </Notice>
      )}
      {contest && <NamesakeNotice contest={contest} />}
      <SavingNotice draft={draft} onDownload={files.download} />
      {isHistoryOpen && (
        <History
          draft={draft}
          key={draft.key}
          onRestore={(text) => files.restore({ ...draft, text })}
          onClose={() => setHistoryOpen(false)}
        />
      )}
      <p class="draft-foot">
        <span>
          <b>{LANGUAGES[draft.language].file}</b> {whereKept(draft, contest)}
        </span>
        <span id="editor-keys">
          <kbd>Esc</kbd> then <kbd>Tab</kbd> leaves the editor
        </span>
        <button type="button" class="pill" onClick={() => setHistoryOpen(true)}>
          <Icon name="history" /> History
        </button>
      </p>
    </section>
  );
}
