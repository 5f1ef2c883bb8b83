import type { ComponentChildren } from "preact";
import type { Dispatch, StateUpdater } from "preact/hooks";
import type { Draft } from "../drafts";
import { Notice } from "./notice";

/** What came of running, handing in or replacing a draft. Only the latest is shown, and only under that draft. */
export interface Outcome {
  /** As it was then. */
  draft: Draft;
  tone: "good" | "bad" | "plain";
  words: ComponentChildren;
  /** The line at fault. */
  line?: number;
  undo?(): void;
}

/** Replaces the latest outcome, or removes it. */
export type Report = Dispatch<StateUpdater<Outcome | undefined>>;

interface Props {
  outcome: Outcome;
  /** Whether the draft has changed since. The words stay, for whoever is mending it, but lose their colour. */
  isOld: boolean;
  onGoToLine(line: number): void;
  onClose(): void;
}

/** An outcome, under the editor. */
export function OutcomeNotice({ outcome: { tone, words, line, undo }, isOld, onGoToLine, onClose }: Props) {
  const action = line
    ? { title: `Go to line ${line}`, run: () => onGoToLine(line) }
    : undo && { title: "Undo", run: undo };
  return (
    <Notice tone={isOld ? "plain" : tone} action={action} onClose={onClose}>
      {isOld && <p class="old">Before your latest changes:</p>}
      {words}
    </Notice>
  );
}
