import type { ComponentChildren } from "preact";
import { Icon } from "../shell/icon";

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
      {tone !== "plain" && <Icon name={tone === "bad" ? "warning" : "check"} />}
      <div class="words">{children}</div>
      {action && (
        <button type="button" class="pill" onClick={action.run}>
          {action.title}
        </button>
      )}
      {onClose && (
        <button type="button" class="round small" aria-label="Dismiss" onClick={onClose}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}
