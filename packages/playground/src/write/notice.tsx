import { Icon, IconButton } from "@arena/ui";
import type { ComponentChildren } from "preact";
import type { Dispatch, StateUpdater } from "preact/hooks";
import type { Draft } from "../drafts";

interface Props {
  tone: "good" | "bad" | "plain";
  children: ComponentChildren;
  /** A button beside the message. */
  action?: { title: string; run(): void };
  onClose?(): void;
}

/** A message under the editor. */
export function Notice({ tone, children, action, onClose }: Props) {
  return (
    <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      {tone !== "plain" && <Icon name={tone === "bad" ? "warning" : "tick"} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: A long message scrolls, which the keys must be able to do. */}
      <div class="words" tabIndex={0}>
        {children}
      </div>
      {action && (
        <button type="button" class="pill" onClick={action.run}>
          {action.title}
        </button>
      )}
      {onClose && <IconButton icon="close" look="small" label="Dismiss" onClick={onClose} />}
    </div>
  );
}

/** What came of running, handing in or replacing a draft. Only the latest is shown, and only under that draft. */
export interface Feedback {
  /** As it was then. */
  draft: Draft;
  tone: Props["tone"];
  words: ComponentChildren;
  /** The line at fault. */
  line?: number;
  undo?(): void;
}

/** Replaces the latest feedback, or removes it. */
export type SetFeedback = Dispatch<StateUpdater<Feedback | undefined>>;
