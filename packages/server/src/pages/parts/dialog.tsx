import { IconButton, useModal } from "@arena/ui";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Form } from "./form";

/** It is open for as long as it is rendered. */
export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}) {
  const dialog = useModal();
  return (
    <dialog ref={dialog} class="box dialog" aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={() => dialog.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}

interface ConfirmProps {
  /** The words on the button that asks, and on the one that agrees. */
  label: string;
  question: string;
  task(): Promise<unknown>;
  /** Called as the question is put. */
  onAsk?(): void;
  tone?: "main" | "danger";
  /** What will happen. */
  children: ComponentChildren;
}

/** A button for what is hard to undo, which asks first. */
export function Confirm({ label, question, task, onAsk, tone, children }: ConfirmProps) {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const ask = (): void => {
    onAsk?.();
    setAsking(true);
  };
  return (
    <>
      <button type="button" class={tone === "main" ? "pill main" : "pill"} onClick={ask}>
        {label}…
      </button>
      {isAsking && (
        <Dialog title={question} onClose={close}>
          <Form
            submit={label}
            danger={tone === "danger"}
            onSubmit={() => task().then(close)}
            beside={
              <button type="button" class="pill" onClick={close}>
                Cancel
              </button>
            }
          >
            {children}
          </Form>
        </Dialog>
      )}
    </>
  );
}
