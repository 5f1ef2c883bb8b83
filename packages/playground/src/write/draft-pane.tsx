import type { EditorView } from "@codemirror/view";
import { useEffect, useRef } from "preact/hooks";
import { draftKey, LANGUAGE_KEY, useDraft } from "../drafts";
import { LANGUAGES } from "../languages";
import { Choice } from "../shell/choice";
import { useShell } from "../shell/context";
import { Icon } from "../shell/icon";
import { isSaved, remember } from "../shell/storage";
import { Editor } from "./editor/editor";
import { showFaultLine } from "./editor/fault-line";
import { Notice } from "./notice";
import { useFiles } from "./use-files";
import { useHandIn } from "./use-hand-in";
import type { Problem } from "./use-runs";

interface Props {
  problem: Problem | undefined;
  onDismiss(): void;
}

/** The editor, with its buttons above and its messages below. */
export function DraftPane({ problem, onDismiss }: Props) {
  const { game, contest } = useShell();
  const draft = useDraft(game);
  const editor = useRef<EditorView | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const goToLine = (line: number): void => {
    showFaultLine(editor.current as EditorView, line);
    editor.current?.focus();
  };
  const files = useFiles(game);
  const entry = useHandIn(goToLine);
  useEffect(() => showFaultLine(editor.current as EditorView, problem?.line), [problem]);
  useEffect(onDismiss, [draft.language]);
  const line = problem?.line;
  const tools = [
    { icon: "folder", title: "Open", hint: "Open a bot's file", run: () => picker.current?.click() },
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
      <div class="draft-tools">
        <Choice
          label="Language"
          options={LANGUAGES}
          value={draft.language}
          onChange={(language) => remember(LANGUAGE_KEY, language)}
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
            disabled={entry.isBusy}
            onClick={() => entry.handIn(contest)}
          >
            <Icon name="upload" /> Hand in
          </button>
        )}
        <input
          ref={picker}
          type="file"
          accept=".ts,.js,.py,.txt"
          hidden
          onChange={async ({ currentTarget }) => {
            for (const file of [...(currentTarget.files ?? [])]) await files.open(file);
            currentTarget.value = "";
          }}
        />
      </div>
      <Editor game={game} draft={draft} viewRef={editor} />
      {problem && (
        <Notice
          tone="bad"
          action={line ? { title: `Go to line ${line}`, run: () => goToLine(line) } : undefined}
          onClose={onDismiss}
        >
          {problem.message}
        </Notice>
      )}
      {files.notice}
      {entry.notice}
      {!isSaved(draftKey(game, draft.language)) && (
        <Notice tone="bad" action={{ title: "Download a copy", run: files.download }}>
          This browser is not keeping your draft, so closing the page would lose it.
        </Notice>
      )}
      <p class="draft-foot">
        <span>
          <b>{LANGUAGES[draft.language].file}</b>
          {isSaved(draftKey(game, draft.language)) && " is kept in this browser"}
        </span>
        <span id="editor-keys">
          <kbd>Esc</kbd> then <kbd>Tab</kbd> leaves the editor
        </span>
      </p>
    </section>
  );
}
